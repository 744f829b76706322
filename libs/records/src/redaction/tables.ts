import { isSecretAt, mentionsIn, type SecretName } from './names';
import type { Finding } from './value';

const CLUE = /(?:pass\w{0,6}|pwd?|secret|token|key)\*{0,2} ?(?:[|,;\t\r\n]| {2})/i;
/** A cell of a Markdown table, of columns split by tabs, of CSV, and of columns lined up with spaces. */
const CELLS = [/[^|]+/g, /[^\t]+/g, /[^,;]+/g, /\S+(?: \S+)*/g];
const HEADING = /^[\p{L}\s_*"()/-]{1,40}$/u;
const ONE_VALUE = /^([\s"'`]*)([^\s"'`]+)[\s"'`]*$/;

interface Table {
  cell: RegExp;
  columns: (SecretName | undefined)[];
}

function tableUnder(line: string): Table | undefined {
  if (line.length > 400) return undefined;
  for (const cell of CELLS) {
    const headings = line.match(cell) ?? [];
    if (headings.length < 2) continue;
    if (!headings.every((heading) => HEADING.test(heading))) return undefined;
    const columns = headings.map((heading) => mentionsIn(heading).findLast(({ isLast }) => isLast)?.name);
    return columns.some(Boolean) ? { cell, columns } : undefined;
  }
  return undefined;
}

/** The cells under a heading that names a secret. */
export function* findInTables(text: string): Generator<Finding> {
  if (!CLUE.test(text)) return;
  let table: Table | undefined;
  for (const { 0: line, index } of text.matchAll(/[^\r\n]+/g)) {
    const cells = table ? [...line.matchAll(table.cell)] : [];
    if (cells.length !== table?.columns.length) {
      table = tableUnder(line);
      continue;
    }
    for (const [at, cell] of cells.entries()) {
      const name = table.columns[at];
      const [, lead = '', value = ''] = (name && ONE_VALUE.exec(cell[0].slice(0, 600))) ?? [];
      const start = index + cell.index + lead.length;
      if (name && isSecretAt('stated', name, value)) yield { kind: name.kind, start, end: start + value.length };
    }
  }
}
