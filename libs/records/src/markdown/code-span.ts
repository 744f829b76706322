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
  const longest = (text.match(/`+/g) ?? []).reduce((max, run) => Math.max(max, run.length), 0);
  const ticks = '`'.repeat(longest + 1);
  return longest > 0 ? `${ticks} ${text} ${ticks}` : `${ticks}${text}${ticks}`;
}

/** The content of the code span that starts `text`, and what follows it. */
export function leadingCode(text: string): { code: string; rest: string } | null {
  const length = /^`+/.exec(text)?.[0].length ?? 0;
  const end = length > 0 ? codeSpanEnd(text, length, length) : -1;
  return end < 0 ? null : { code: text.slice(length, end - length).trim(), rest: text.slice(end) };
}
