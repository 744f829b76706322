// Text as rows of a terminal. Everything on the screen passes through `wrap` or `fit`, which remove escape sequences.
import { plainCharacters } from '@issueops/records';
import { wrapAnsi } from 'fast-wrap-ansi';

export interface Size {
  columns: number;
  rows: number;
}

/** Stands where the screen should put the cursor. It takes no room, and `printable` removes it from any text. */
export const CURSOR = '\x01';

const STYLES = { bold: 1, dim: 2, inverse: 7, red: 31, green: 32, yellow: 33 };

/** No style carries a meaning alone, so the screen reads the same without them. */
export function styled(style: keyof typeof STYLES, row: string): string {
  return process.stderr.hasColors?.() ? `\x1b[${STYLES[style]}m${row}\x1b[0m` : row;
}

export const printable = (text: string): string => plainCharacters(text).replaceAll('\t', '  ');

/** A line that does not fit goes on under its own indentation or bullet. */
export function wrap(text: string, columns: number): string[] {
  return printable(text)
    .split('\n')
    .flatMap((line) => {
      const found = /^ *(?:[-!] )?/.exec(line)?.[0] ?? '';
      const lead = found.slice(-Math.floor(columns / 2));
      const rows = wrapAnsi(line.slice(found.length), columns - lead.length, { hard: true }).split('\n');
      return rows.map((row, at) => (at ? ' '.repeat(lead.length) : lead) + row);
    });
}

/** Breaks printable text at the edge, keeping every space. To the library it is one word, so that no row ends early. */
export const breakAt = (text: string, columns: number): string[] =>
  wrapAnsi(text.replaceAll(' ', '\xA0'), columns, { hard: true, trim: false }).replaceAll('\xA0', ' ').split('\n');

/** One row, which ends in `…` if it was cut. */
export function fit(text: string, columns: number): string {
  const line = printable(text).replaceAll('\n', ' ');
  // The rest of a long text cannot show, so it is not measured.
  const start = line.slice(0, 8 * columns);
  return start === line && breakAt(start, columns).length === 1 ? line : `${breakAt(start, columns - 1)[0]}…`;
}

/** As many of the hints as fit in `max` rows. The last hint is always kept. */
export function hintRows(hints: string[], columns: number, max = 1): string[] {
  const rows: string[] = [];
  for (const hint of hints) {
    const joined = `${rows.at(-1)}  ${hint}`;
    if (rows.length && joined.length <= columns) rows[rows.length - 1] = joined;
    else rows.push(hint);
  }
  if (rows.length > max && hints.length > 1) return hintRows([...hints.slice(0, -2), ...hints.slice(-1)], columns, max);
  return rows.map((row) => fit(row, columns));
}

/** Exactly `height` rows. */
export const padded = (rows: string[], height: number): string[] =>
  Array.from({ length: Math.max(height, 0) }, (_, at) => rows[at] ?? '');

export const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(value, max));
