// Labelled fields and bullet lists, written and read.

import { FENCE_LIKE, LIST_ITEM } from '../markdown/scanner';
import { escapeText } from '../markdown/escape';
import { textOf, type Line } from '../markdown/visible-text';
import { oneLine } from '../text';

export function paragraphs(...parts: string[]): string {
  return parts.filter(Boolean).join('\n\n');
}

export function renderField(label: string, text: string): string {
  const escaped = escapeText(text);
  const first = escaped.split('\n', 1)[0] ?? '';
  const needsOwnLine = FENCE_LIKE.test(first) || LIST_ITEM.test(first) || /^[>|]/.test(first);
  return `**${label}:**${needsOwnLine ? '\n\n' : ' '}${escaped}`;
}

export function renderList(items: string[]): string {
  return items.map((item) => `- ${escapeText(item)}`).join('\n');
}

/** The lower-cased label that starts the line. */
export function labelOf(line: Line): string | undefined {
  return line.literal ? undefined : /^\*\*([a-z ]{1,32}):\*\*/i.exec(line.raw)?.[1]?.toLowerCase();
}

/** Splits lines at the first use of each label. What comes before them all is under ''. */
export function splitFields(lines: readonly Line[], labels: readonly string[]): Map<string, Line[]> {
  let current: Line[] = [];
  const fields = new Map([['', current]]);
  for (const line of lines) {
    const label = labelOf(line);
    if (label && labels.includes(label) && !fields.has(label)) {
      current = [{ ...line, text: line.text.slice(`**${label}:**`.length) }];
      fields.set(label, current);
    } else current.push(line);
  }
  return fields;
}

/** One item for each bullet, with the lines that continue it; text before any bullet gives an item a line. */
export function readList(lines: readonly Line[]): string[] {
  const items: Line[][] = [];
  let depth: number | undefined;
  for (const line of lines) {
    const bullet = line.literal ? undefined : LIST_ITEM.exec(line.text)?.[0];
    const indent = bullet?.search(/\S/) ?? 0;
    if (bullet && (depth === undefined || indent < depth + 2)) {
      depth = indent;
      items.push([{ ...line, text: line.text.slice(bullet.length) }]);
    } else if (depth === undefined) items.push([line]);
    else items.at(-1)?.push(line);
  }
  return items.map((item) => oneLine(textOf(item))).filter(Boolean);
}
