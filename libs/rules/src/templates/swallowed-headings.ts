import { type Line, readLines } from './markdown';

const FENCE = /^ {0,3}(?:`{3,}(?=[^`]*$)|~{3,})(.*)/;

const isHidden = ({ raw, heading }: Line): boolean => !heading && raw.startsWith('##');

/**
 * The headings that are hidden by a code fence or HTML comment which was never closed, by line. A block counts as closed
 * if a closing mark is left over below the heading, once the marks there are paired with each other.
 */
export function swallowedHeadings(lines: Line[]): Map<number, NonNullable<Line['heading']>> {
  const found = new Map<number, NonNullable<Line['heading']>>();
  if (!lines.some(isHidden)) return found;
  let [fences, hasBareFence, commentEnds] = [0, false, 0];
  for (const [at, line] of [...lines.entries()].reverse()) {
    const { raw, code } = line;
    const language = FENCE.exec(raw)?.[1];
    if (language !== undefined) fences++;
    hasBareFence ||= language?.trim() === '';
    commentEnds = Math.max(0, commentEnds + raw.split('-->').length - raw.split('<!--').length);

    const isClosed = code ? fences % 2 === 1 && hasBareFence : commentEnds > 0;
    if (isClosed || !isHidden(line) || lines[at - 1]?.raw.trim()) continue;
    const hidden = readLines(raw)[0]?.heading;
    if (hidden) found.set(at, hidden);
  }
  return found;
}
