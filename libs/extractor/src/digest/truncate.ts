import { clip } from '@issueops/records';

/** The last `max` UTF-16 units, without a split surrogate pair. */
export const endOf = (text: string, max: number): string =>
  text.slice(Math.max(0, text.length - max)).replace(/^[\uDC00-\uDFFF]/, '');

export function withoutMiddle(text: string, max: number): string {
  if (text.length <= max) return text;
  const [head, tail] = [clip(text, max / 2), endOf(text, max / 2)];
  return `${head}\n[${text.length - head.length - tail.length} characters cut from the middle]\n${tail}`;
}
