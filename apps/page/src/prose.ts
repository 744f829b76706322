import { readMarkdown } from '@issueops/records';
import { type Child, html, webLink } from './dom';

const SPAN = /`([^`\n]+)`|\*\*([^*\n]+)\*\*|!?\[([^[\]\n]+)\]\(([^()\s]+)\)|\b_([^_\n]+)_\b/g;
const BULLET = /^\s*(?:[-*+]|(\d{1,9})[.)])\s+/;
const HEADING = /^#{1,6}\s+/;

/** Code spans, emphasis and links. An image is shown as a link, and anything else as written. */
export function inline(text: string): Child[] {
  const parts: Child[] = [];
  let end = 0;
  for (const { 0: whole, 1: code, 2: bold, 3: label = '', 4: url, 5: stressed, index } of text.matchAll(SPAN)) {
    parts.push(text.slice(end, index));
    if (code) parts.push(html('code', {}, code));
    else if (bold) parts.push(html('strong', {}, ...inline(bold)));
    else if (stressed) parts.push(html('em', {}, stressed));
    else parts.push(webLink(url, label) ?? html('span', { title: url ?? '' }, label));
    end = index + whole.length;
  }
  return [...parts, text.slice(end)];
}

/** Paragraphs, lists, headings and fenced code. A table keeps its columns by staying preformatted. */
export function prose(text: string): HTMLElement[] {
  const scanned = readMarkdown(text);
  const lines = scanned.map(({ raw }) => raw);
  const blocks: HTMLElement[] = [];
  let at = 0;
  const takeWhile = (belongs: (line: string) => boolean): string[] => {
    const start = at;
    while (at < lines.length && belongs(lines[at] ?? '')) at++;
    return lines.slice(start, at);
  };
  const isRow = (line: string): boolean => line.trimStart().startsWith('|');
  const continues = (line: string): boolean =>
    line.trim() !== '' && scanned[at]?.kind !== 'fence' && !isRow(line) && !BULLET.test(line) && !HEADING.test(line);
  const paragraph = (first: string): Child[] => inline([first, ...takeWhile(continues)].join(' '));

  while (at < lines.length) {
    const opensFence = scanned[at]?.kind === 'fence';
    const line = lines[at++] ?? '';
    const bullet = BULLET.exec(line);
    if (opensFence) {
      blocks.push(html('pre', {}, takeWhile(() => scanned[at]?.kind === 'code').join('\n')));
      if (scanned[at]?.kind === 'fence') at++;
    } else if (bullet) {
      const tag = bullet[1] ? 'ol' : 'ul';
      if (blocks.at(-1)?.localName !== tag) blocks.push(html(tag));
      blocks
        .at(-1)
        ?.append(html('li', bullet[1] ? { value: bullet[1] } : {}, ...paragraph(line.slice(bullet[0].length))));
    } else if (isRow(line)) blocks.push(html('pre', {}, [line, ...takeWhile(isRow)].join('\n')));
    else if (HEADING.test(line)) blocks.push(html('h4', {}, ...inline(line.replace(HEADING, ''))));
    else if (line.trim()) blocks.push(html('p', {}, ...paragraph(line)));
  }
  return blocks;
}
