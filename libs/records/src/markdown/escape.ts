import { codeSpanEnd } from './code-span';
import {
  CONTAINERS,
  FENCE_LIKE,
  fenceOpenedBy,
  inListAfter,
  placeInFence,
  startsParagraph,
  type Fence,
} from './scanner';

/** A zero-width space. Stored text never holds one, so removing them all undoes every escape. */
export const BREAK = '\u200B';

/** Bots and other tools' parsers match raw text, so these are escaped in code too. */
const ANYWHERE = /@(?=[a-z_])|(?<![a-z0-9])@(?=\d)|<(?=!--)|\*\*(?=[a-z][a-z ]{0,30}:\*\*)|#(?=# Decision:)/gi;
const COMMAND = /^\s*(?=\/[a-z][\w:-]*(?:\s|$))/i;

/** Headings, and brackets that could open a link definition. */
const LINE_OPENING = /^(?:#{1,6}(?:\s|$)|\[(?![^[\]\\]*\](?!:)))/;
const RULE_OR_UNDERLINE = /^[-=_*][-=_* \t]*$/;

/** Backslash escapes and backticks, to step over; then the first character of whatever could hide text. */
const INLINE =
  /(\\[!-/:-@[-`{-~])|(`+)|<(?=[!?]|\/?[a-z][a-z0-9-]*(?:[\s/>]|$))|!(?=\[)|\[(?=\]\()|\](?=\((?!(?:[^\s()<\\]|\([^\s()<\\]*\))*\)))|&(?=#?\w+;)/gi;

/** Escapes cleaned text for a comment: it shows as written, and cannot end its field, forge a record or notify anyone. */
export function escapeText(text: string): string {
  const lines = text.split('\n').map((line) => line.replace(ANYWHERE, `$&${BREAK}`).replace(COMMAND, `$&${BREAK}`));
  const paragraph = { trustsSpans: true };
  let inList = false;
  let trustsFences = true;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? '';
    const fence = trustsFences ? fenceOpenedBy(line, inList) : null;
    const closing = fence ? closingLine(lines, at, fence) : -1;
    if (closing >= 0) {
      inList = inListAfter(line, inList);
      paragraph.trustsSpans = true;
      at = closing;
      continue;
    }
    // Later fences lie inside the unclosed one; not searching from each of them keeps this linear.
    if (fence) trustsFences = false;
    const opened = escapeOpening(line);
    inList = inListAfter(opened, inList);
    if (startsParagraph(opened)) paragraph.trustsSpans = true;
    lines[at] = escapeInline(opened, paragraph);
  }
  return lines.join('\n');
}

function closingLine(lines: string[], opening: number, fence: Fence): number {
  for (let at = opening + 1; at < lines.length; at++) {
    const place = placeInFence(lines[at] ?? '', fence);
    if (place !== 'inside') return place === 'closing' ? at : -1;
  }
  return -1;
}

function escapeOpening(line: string): string {
  if (RULE_OR_UNDERLINE.test(line.trimStart())) return BREAK + line;
  const prefix = CONTAINERS.exec(line)?.[0] ?? '';
  const own = line.slice(prefix.length);
  return LINE_OPENING.test(own) || FENCE_LIKE.test(line) ? prefix + BREAK + own : line;
}

function escapeInline(line: string, paragraph: { trustsSpans: boolean }): string {
  let escaped = '';
  let from = 0;
  INLINE.lastIndex = 0;
  for (let match = INLINE.exec(line); match; match = INLINE.exec(line)) {
    const [, backslashed, ticks] = match;
    if (ticks && paragraph.trustsSpans) {
      const codeEnd = codeSpanEnd(line, INLINE.lastIndex, ticks.length);
      paragraph.trustsSpans = codeEnd >= 0;
      INLINE.lastIndex = Math.max(INLINE.lastIndex, codeEnd);
    } else if (!ticks && !backslashed) {
      escaped += line.slice(from, INLINE.lastIndex) + BREAK;
      from = INLINE.lastIndex;
    }
  }
  return escaped + line.slice(from);
}

/** Keeps a model's text from looking like a box of the checklist, ticked or not. */
export const escapeCheckboxes = (markdown: string): string => markdown.replace(/\[(?=[ xX]\])/g, `[${BREAK}`);
