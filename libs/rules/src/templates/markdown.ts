import { headingTitle, isFenced, type MarkdownLine, readMarkdown } from '@issueops/records';

/** A line that is only bold text serves as a heading, below every real one. */
export const BOLD_LEVEL = 7;

export interface Line {
  raw: string;
  /** Without HTML comments. Empty for a fence or a heading's underline. */
  text: string;
  code: boolean;
  heading?: { level: number; title: string };
}

function headingOf({ kind, level, text }: MarkdownLine): Line['heading'] {
  const bold = kind === 'text' ? /^ {0,3}(?:\*\*([^*]+)\*\*|__([^_]+)__):?$/.exec(text.trimEnd()) : null;
  const title = level ? headingTitle(text) : (bold?.[1] ?? bold?.[2])?.trim();
  return title ? { level: level || BOLD_LEVEL, title } : undefined;
}

export const readLines = (markdown: string): Line[] =>
  readMarkdown(markdown).map((line) => ({
    raw: line.raw,
    text: line.text,
    code: isFenced(line),
    heading: headingOf(line),
  }));

/** A line that was typed into a form's field is an answer, even if Markdown takes it for a heading. */
export const asTyped = (line: Line): Line => ({ ...line, heading: undefined });

/** GitHub takes 65,536 characters, each of up to two code units. */
const MAX_BODY_LENGTH = 2 * 65_536;

/** The last body read, since each condition of each rule asks for it. */
let last: { body: string; lines: Line[] } | undefined;

/** The lines of a body. One that is far too long for GitHub is left unread, and counts as unknown. */
export function readBody(body: string | undefined): Line[] | undefined {
  if (body === undefined || body.length > MAX_BODY_LENGTH) return undefined;
  if (last?.body !== body) last = { body, lines: readLines(body) };
  return last.lines;
}

/** Text for comparing, without letter case, link targets, emphasis or differences of spacing. */
export function plain(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\]\([^()\s]*\)|[[\]*_`]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

const NO_ANSWER = /^(?:[_*]?no response[_*]?|(?:[-+*]|\d+[.)])(?: \[ ?\])?|[-_*]{3,})?$/i;

/** A section's text, without blank lines, empty list items, headings and GitHub's `_No response_`. */
export function answerIn(lines: Line[]): string {
  return lines
    .filter(({ heading }) => !heading || heading.level === BOLD_LEVEL)
    .map(({ text }) => text.trim())
    .filter((text) => !NO_ANSWER.test(text))
    .join('\n');
}
