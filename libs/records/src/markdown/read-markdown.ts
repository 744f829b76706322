import { HEADING, isBlank, type LineKind, LIST_ITEM, opensComment, Scanner } from './scanner';

export interface MarkdownLine {
  raw: string;
  kind: LineKind;
  /** The line without HTML comments. Empty for a fence or a heading's underline. */
  text: string;
  /** Like `text`, but with no code either. `GAP` marks each removal, so that the words around it do not join. */
  prose: string;
  /** 1 to 6 on a heading, and else 0. */
  level: number;
  isUnderline?: boolean;
}

const GAP = '\uFFFC';
const UNDERLINE = /^ {0,3}(?:={3,}|-{3,})\s*$/;

/** The structure of Markdown, line by line. It does not remove all hidden text: use `visibleText` for that. */
export function readMarkdown(markdown: string): MarkdownLine[] {
  const scanner = new Scanner('normal');
  const lines: MarkdownLine[] = [];
  /** The paragraph, heading or comment that is being read. Code spans and comments cannot reach beyond it. */
  let block: MarkdownLine[] = [];
  let inComment = false;
  const endBlock = (): void => {
    stripInline(block, inComment);
    block = [];
  };

  for (const raw of markdown.replace(/^\uFEFF/, '').split(/\r\n?|\n/)) {
    const kind: LineKind = inComment ? 'text' : scanner.next(raw);
    const line: MarkdownLine = { raw, kind, text: kind === 'fence' ? '' : raw, prose: '', level: 0 };
    lines.push(line);
    if (!inComment) {
      if (kind !== 'text' || isBlank(raw)) {
        endBlock();
        continue;
      }
      if (block.length === 1 && block[0] && isUnderlined(block[0].raw, raw)) {
        block[0].level = raw.includes('=') ? 1 : 2;
        Object.assign(line, { text: '', isUnderline: true });
        endBlock();
        continue;
      }
      line.level = HEADING.exec(raw)?.[1]?.length ?? 0;
      if (line.level || opensComment(raw) || LIST_ITEM.test(raw)) endBlock();
      inComment = opensComment(raw);
    }
    block.push(line);
    const closesComment = inComment && raw.lastIndexOf('-->') > raw.lastIndexOf('<!--');
    if (closesComment) inComment = false;
    if (closesComment || line.level) endBlock();
  }
  endBlock();
  return lines;
}

/** The text of a heading's line, without its `#` marks. */
export const headingTitle = (line: string): string => line.replace(HEADING, '').trimEnd().replace(/ #+$/, '').trim();

/** Dashes below a list item are a horizontal rule. */
const isUnderlined = (title: string, next: string): boolean =>
  UNDERLINE.test(next) && /^[\p{L}\d]/u.test(title) && !(next.includes('-') && LIST_ITEM.test(title));

/** Sets `text` and `prose` on the lines of one block. */
function stripInline(block: MarkdownLine[], endsInComment: boolean): void {
  const source = block.map(({ raw }) => raw).join('\n') + (endsInComment ? '-->' : '');
  let [text, prose, at] = ['', '', 0];
  for (const { start, end } of spansIn(source)) {
    if (start < at || (start > at && source[start - 1] === '\\')) continue;
    const [before, span] = [source.slice(at, start), source.slice(start, end)];
    const lineBreaks = span.replace(/[^\n]+/g, '');
    text += before + (span.startsWith('`') ? span : lineBreaks);
    prose += before + GAP + lineBreaks;
    at = end;
  }
  const [texts, proses] = [text, prose].map((start) => (start + source.slice(at)).split('\n'));
  block.forEach((line, index) => Object.assign(line, { text: texts?.[index], prose: proses?.[index] }));
}

/** Every possible code span and comment, in order. Pairing from the right is linear however many are never closed. */
function spansIn(text: string): { start: number; end: number }[] {
  const nearestEnd = new Map<string, number>();
  const spans = [];
  for (const { 0: mark, index: start } of [...text.matchAll(/`+|<!--|-->/g)].reverse()) {
    const end = mark === '-->' ? undefined : nearestEnd.get(mark === '<!--' ? '-->' : mark);
    if (end) spans.push({ start, end });
    nearestEnd.set(mark, start + mark.length);
  }
  return spans.reverse();
}

/** The text outside code and HTML comments, in which GitHub links issue numbers. */
export const proseOf = (markdown: string): string =>
  readMarkdown(markdown)
    .map(({ prose }) => prose)
    .join('\n');

export const isFenced = ({ kind }: MarkdownLine): boolean => kind === 'fence' || kind === 'code';
