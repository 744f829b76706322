import { plainCharacters } from '../text';
import { codeSpanEnd } from './code-span';
import { HiddenFinder, matchAt } from './hidden';
import { CONTAINERS, Scanner, startsParagraph } from './scanner';

/** A line of Markdown. Lines that one hidden part spans are joined into one. */
export interface Line {
  start: number;
  end: number;
  raw: string;
  /** The line without its hidden parts. Invisible characters stay, because our escapes are made of them. */
  text: string;
  /** In a fence or an HTML block, where nothing is a heading or a label. */
  literal: boolean;
}

const INLINE_TOKEN = /\\[!-/:-@[-`{-~]|`+|!\[|\[\]\(|\]\(|[<&\r\n]|$/g;

/** What a person reading the Markdown on GitHub can see. All text that comes in passes through this file. */
export function visibleText(markdown: string): string {
  return textOf(visibleLines(markdown).lines);
}

export function textOf(lines: readonly Line[]): string {
  return plainCharacters(lines.map(({ text }) => text).join('\n')).trim();
}

/** `closer` is the text that would end a fence or comment left open at the end, or else ''. */
export function visibleLines(markdown: string): { lines: Line[]; closer: string } {
  const finder = new HiddenFinder(markdown);
  const lines: Line[] = [];
  const scanner = new Scanner('strict');
  let closer = '';
  let trustsSpans = true;

  function readInline(start: number, from: number, html: boolean): { text: string; end: number } {
    const definition = html ? null : finder.definitionAt(from);
    let text = markdown.slice(start, from);
    for (let at = definition?.end ?? from; ;) {
      const match = matchAt(INLINE_TOKEN, markdown, at);
      const token = match?.[0] ?? '';
      const index = match?.index ?? markdown.length;
      text += markdown.slice(at, index);
      if (token === '' || token === '\r' || token === '\n') return { text, end: index };
      at = index + (token.startsWith('`') || (token.startsWith('\\') && !html) ? token.length : 1);
      if (token.startsWith('`') && trustsSpans && !html) {
        const end = codeSpanEnd(markdown, at, token.length);
        trustsSpans = end >= 0;
        at = Math.max(at, end);
      }
      const hidden = finder.inlineAt(index, html);
      text += hidden ? hidden.shown : markdown.slice(index, at);
      at = hidden?.end ?? at;
      closer = hidden?.closer ?? closer;
    }
  }

  for (let start = markdown.startsWith('\uFEFF') ? 1 : 0; start <= markdown.length;) {
    const first = matchAt(/[^\r\n]*/y, markdown, start)?.[0] ?? '';
    let line = { text: first, end: start + first.length };
    const kind = scanner.next(first);
    if (kind === 'fence' || startsParagraph(first)) trustsSpans = true;
    if (kind === 'text' || kind === 'html') {
      const prefix = CONTAINERS.exec(first)?.[0].length ?? 0;
      line = readInline(start, start + prefix, kind === 'html' || /^<[!?]/.test(first.slice(prefix)));
    }
    const { text, end } = line;
    lines.push({ text, end, start, raw: markdown.slice(start, end), literal: kind !== 'text' });
    start = line.end + (markdown.startsWith('\r\n', line.end) ? 2 : 1);
  }
  const { fence } = scanner;
  return { lines, closer: fence ? ' '.repeat(fence.depth) + fence.marker : closer };
}
