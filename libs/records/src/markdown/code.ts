// Where code starts and ends. Reading and escaping share these rules, which is what makes escaping reversible.

/** The quote and list markers that can stand before a line's own text. */
export const CONTAINERS = /^(?:[ \t>]|[-*+][ \t]|\d{1,9}[.)][ \t])*/;
export const FENCE_LIKE = /^((?:[ \t]|[-*+][ \t]|\d{1,9}[.)][ \t])*)(`{3,}(?=[^`]*$)|~{3,})/;
export const LIST_ITEM = /^[ \t]*(?:[-*+]|\d{1,9}[.)])[ \t]+/;

export interface Fence {
  marker: string;
  /** The indentation that keeps a line inside the fence's list item; 0 outside a list. */
  depth: number;
}

export const isBlank = (line: string): boolean => /^[ \t]*$/.test(line);

const widthOf = (prefix: string) => prefix.replaceAll('\t', '    ').length;
const indentOf = (line: string) => widthOf(/^[ \t]*/.exec(line)?.[0] ?? '');

export function inListAfter(line: string, inList: boolean): boolean {
  return LIST_ITEM.test(line) || (inList && (isBlank(line) || indentOf(line) > 0));
}

export function fenceOpenedBy(line: string, inList: boolean): Fence | null {
  const [, prefix = '', marker] = FENCE_LIKE.exec(line) ?? [];
  if (!marker || (!inList && indentOf(line) > 3)) return null;
  return { marker, depth: inListAfter(line, inList) ? widthOf(prefix) : 0 };
}

export function placeInFence(line: string, fence: Fence): 'inside' | 'closing' | 'outside' {
  if (isBlank(line)) return 'inside';
  const indent = indentOf(line);
  if (indent < fence.depth) return 'outside';
  const closes = /^[ \t]*(`+|~+)[ \t]*$/.exec(line)?.[1]?.startsWith(fence.marker);
  return closes && indent <= fence.depth + 3 ? 'closing' : 'inside';
}

/** Whether a backtick left open on an earlier line can no longer pair with one from here on. */
export function startsParagraph(line: string): boolean {
  return isBlank(line) || /^[ \t]*[-*+][ \t]/.test(line);
}

/**
 * The end of the code span whose `length` opening backticks end at `from`, or -1 if it does not close on its line.
 * After -1 nothing in the paragraph is known to be code, so callers stop looking for spans there.
 */
export function codeSpanEnd(text: string, from: number, length: number): number {
  const runs = /`+|[\r\n]/g;
  runs.lastIndex = from;
  for (let run = runs.exec(text); run?.[0].startsWith('`'); run = runs.exec(text)) {
    if (run[0].length === length) return runs.lastIndex;
  }
  return -1;
}

/** One line of text as a code span, whatever backticks it holds. */
export function codeSpan(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const ticks = '`'.repeat(longest + 1);
  return longest > 0 ? `${ticks} ${text} ${ticks}` : `${ticks}${text}${ticks}`;
}

/** The content of the code span that starts `text`, and what follows it. */
export function leadingCode(text: string): { code: string; rest: string } | null {
  const length = /^`+/.exec(text)?.[0].length ?? 0;
  const end = length > 0 ? codeSpanEnd(text, length, length) : -1;
  return end < 0 ? null : { code: text.slice(length, end - length).trim(), rest: text.slice(end) };
}
