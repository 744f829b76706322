import { BOLD_LEVEL, type Line } from './markdown';

const NO_ANSWER = /^(?:[_*]?no response[_*]?|(?:[-+*]|\d+[.)])(?: \[ ?\])?|[-_*]{3,})?$/i;

/** What a section says. Blank lines, bare list marks, headings and GitHub's `_No response_` say nothing. */
export function answerIn(lines: Line[]): string {
  return lines
    .filter(({ heading }) => !heading || heading.level === BOLD_LEVEL)
    .map(({ text }) => text.trim())
    .filter((text) => !NO_ANSWER.test(text))
    .join('\n');
}
