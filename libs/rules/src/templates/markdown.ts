/** A line that is only bold text serves as a heading, below every real one. */
export const BOLD_LEVEL = 7;

export interface Line {
  /** What a reader sees: no HTML comments, and no marks of a fence or an underline. */
  text: string;
  code: boolean;
  heading?: { level: number; title: string };
}

function headingOf(text: string): Line['heading'] {
  const [, hashes, title] = /^ {0,3}(#{1,6})[ \t](.*)/s.exec(text) ?? [];
  if (hashes && title) return { level: hashes.length, title: title.trim() };
  const bold = /^ {0,3}(?:\*\*([^*]+)\*\*|__([^_]+)__):?$/.exec(text.trimEnd());
  return bold ? { level: BOLD_LEVEL, title: (bold[1] ?? bold[2] ?? '').trim() } : undefined;
}

/** `mayClose`: a later line ends a comment. Without one, a `<!--` within a sentence is only text. */
function withoutComments(line: string, inComment: boolean, mayClose: boolean): { text: string; open: boolean } {
  let text = '';
  let hidden = '';
  let open = inComment;
  let inCode = false;
  for (const piece of line.split(/(<!--|-->|`+)/)) {
    if (open || (piece === '<!--' && !inCode)) {
      open = piece !== '-->';
      hidden = open ? hidden + piece : '';
    } else {
      if (piece.startsWith('`')) inCode = !inCode;
      text += piece;
    }
  }
  return open && !mayClose && text.trim() ? { text: text + hidden, open: false } : { text, open };
}

/** Splits Markdown into lines, in one pass. Nothing in a fence or a comment is a heading. */
export function readLines(markdown: string): Line[] {
  const source = markdown.replace(/^\uFEFF/, '').split(/\r\n?|\n/);
  const lastClose = source.findLastIndex((line) => line.includes('-->'));
  const lines: Line[] = [];
  let fence = '';
  let inComment = false;

  for (const [index, line] of source.entries()) {
    const [, marks = '', info = ''] = (inComment ? null : /^(`{3,}|~{3,})(.*)/s.exec(line.trim())) ?? [];
    if (fence) {
      if (marks.startsWith(fence) && !info) fence = '';
      lines.push({ text: fence ? line : '', code: true });
    } else if (marks && !info.includes('`')) {
      fence = marks;
      lines.push({ text: '', code: true });
    } else {
      const { text, open } = withoutComments(line, inComment, index < lastClose);
      inComment = open;
      const above = lines.at(-1);
      const underlines = above && !above.code && !above.heading && /^\p{L}/u.test(above.text) && !lines.at(-2)?.text;
      if (underlines && /^(?:={3,}|-{3,})$/.test(text.trim())) {
        above.heading = { level: text.includes('=') ? 1 : 2, title: above.text.trim() };
        lines.push({ text: '', code: false });
      } else lines.push({ text, code: false, heading: headingOf(text) });
    }
  }
  return lines;
}

/** GitHub takes 65,536 characters, each of up to two code units. */
const MAX_BODY_LENGTH = 2 * 65_536;

/** The lines of a body. One that is far too long for GitHub is left unread, and counts as unknown. */
export function readBody(body: string | undefined): Line[] | undefined {
  return body === undefined || body.length > MAX_BODY_LENGTH ? undefined : readLines(body);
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
