import { type Line, readLines } from './markdown';

const FENCE = /^ {0,3}(?:`{3,}(?=[^`]*$)|~{3,})/;

const isBlank = (line?: Line): boolean => !line?.raw.trim();
const isHidden = ({ raw, heading }: Line): boolean => !heading && raw.startsWith('##');

/**
 * The headings that are hidden by a code fence or HTML comment which was never closed, by line. A block counts as closed
 * if a closing mark is left over below the heading, once the marks there are paired with each other.
 */
export function swallowedHeadings(lines: Line[]): Map<number, NonNullable<Line['heading']>> {
  const found = new Map<number, NonNullable<Line['heading']>>();
  if (!lines.some(isHidden)) return found;
  let [fences, hasClosingFence, isOuterFence, commentEnds] = [0, false, false, 0];
  for (const [at, line] of [...lines.entries()].reverse()) {
    const { raw, text, code } = line;
    if (FENCE.test(raw)) fences++;
    if (code && !text && !isBlank(line)) {
      // A fence with a blank line above it and text below it was meant to open a second block.
      hasClosingFence = !isBlank(lines[at - 1]) || isBlank(lines[at + 1]);
      // People use tildes or a longer fence to quote Markdown that has fences of its own.
      isOuterFence = raw.trim() !== '```';
    }
    commentEnds = Math.max(0, commentEnds + raw.split('-->').length - raw.split('<!--').length);

    const isClosed = code ? hasClosingFence && (isOuterFence || fences % 2 === 1) : commentEnds > 0;
    if (isClosed || !isHidden(line) || !isBlank(lines[at - 1])) continue;
    const hidden = readLines(raw)[0]?.heading;
    if (hidden) found.set(at, hidden);
  }
  return found;
}
