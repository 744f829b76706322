import { plainCharacters } from '../text';
import { codeSpanEnd, CONTAINERS, fenceOpenedBy, inListAfter, isBlank, placeInFence, startsParagraph } from './code';
import type { Fence } from './code';
import { HiddenFinder, matchAt } from './hidden';

/** A line of Markdown. Something hidden that spans several lines makes them one. */
export interface Line {
  start: number;
  end: number;
  raw: string;
  /** Without what is hidden, but with its invisible characters, so that our escapes still hold. */
  text: string;
  /** In a fence or an HTML block, where nothing is a heading or a label. */
  literal: boolean;
}

export interface Scan {
  lines: Line[];
  /** What ends a fence or comment that is open at the end of the text, else ''. */
  closer: string;
}

const HTML_BLOCK =
  /^(?:<\/?(?:blockquote|center|d[dlt]|details|div|h[1-6]|hr|li|[ou]l|p|pre|section|summary|t[dhr]|table|tbody)(?:[\s/>]|$)|<\/?[a-z][a-z0-9-]*(?:\s[^<>]*)?\/?>\s*$)/i;
const INLINE_TOKEN = /\\[!-/:-@[-`{-~]|`+|!\[|\[\]\(|\]\(|[<&\r\n]|$/g;

/** What a person reading the Markdown on GitHub can see. All text that comes in passes through here or `scan`. */
export function visibleText(markdown: string): string {
  return textOf(scan(markdown).lines);
}

export function textOf(lines: readonly Line[]): string {
  return plainCharacters(lines.map(({ text }) => text).join('\n')).trim();
}

export function scan(markdown: string): Scan {
  const finder = new HiddenFinder(markdown);
  const lines: Line[] = [];
  let fence: Fence | null = null;
  let closer = '';
  let inList = false;
  let inHtml = false;
  let spansCount = true;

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
      if (token.startsWith('`') && spansCount && !html) {
        const end = codeSpanEnd(markdown, at, token.length);
        spansCount = end >= 0;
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
    let literal = true;
    const place: string = fence ? placeInFence(first, fence) : 'outside';
    if (place === 'closing') fence = null;
    if (place === 'outside' && first === '') {
      // Half of all lines, and none of the patterns below can match one.
      inHtml = literal = false;
      spansCount = true;
    } else if (place === 'outside') {
      fence = inHtml ? null : fenceOpenedBy(first, inList);
      inList = inListAfter(first, inList);
      if (fence || startsParagraph(first)) spansCount = true;
      if (!fence) {
        const prefix = CONTAINERS.exec(first)?.[0].length ?? 0;
        const own = first.slice(prefix);
        inHtml = inHtml ? !isBlank(first) : HTML_BLOCK.test(own);
        literal = inHtml;
        line = readInline(start, start + prefix, inHtml || /^<[!?]/.test(own));
      }
    }
    lines.push({ text: line.text, end: line.end, start, raw: markdown.slice(start, line.end), literal });
    start = line.end + (markdown.startsWith('\r\n', line.end) ? 2 : 1);
  }
  return { lines, closer: fence ? ' '.repeat(fence.depth) + fence.marker : closer };
}
