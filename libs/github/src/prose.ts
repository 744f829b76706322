const FENCE = /^[\s>]*(?:[-*+] |\d+[.)] )?(`{3,}(?=[^`]*$)|~{3,})/;
const LIST_ITEM = /^\s*([-*+]|\d+[.)])\s/;

/** The paragraphs of Markdown text, without code and HTML comments. */
export function proseParagraphs(markdown: string): string[] {
  const paragraphs: string[] = [];
  let lines: string[] = [];
  let closesBlock: ((line: string) => boolean) | null = null;
  let inList = false;
  for (const line of [...markdown.split(/\r\n?|\n/), '']) {
    if (closesBlock) {
      if (closesBlock(line)) closesBlock = null;
      continue;
    }
    const indented = /^( {4}|\t)/.test(line);
    if (indented && lines.length === 0 && !inList) continue;
    if (!indented && line.trim()) inList = LIST_ITEM.test(line);

    closesBlock = blockOpenedBy(line);
    if (!closesBlock && line.trim()) {
      lines.push(line);
    } else if (lines.length > 0) {
      paragraphs.push(withoutSpans(lines.join('\n')));
      lines = [];
    }
  }
  return paragraphs;
}

function blockOpenedBy(line: string): ((line: string) => boolean) | null {
  const fence = FENCE.exec(line)?.[1];
  if (fence) return (later) => /^[\s>]*(`+|~+)\s*$/.exec(later)?.[1]?.startsWith(fence) ?? false;
  if (/^\s*<!--/.test(line) && !line.includes('-->')) return (later) => later.includes('-->');
  return null;
}

function withoutSpans(paragraph: string): string {
  const marks = [...paragraph.matchAll(/`+|<!--|-->/g)];
  // Pairing from the right keeps this linear however many marks are never closed.
  const nearest = new Map<string, number>();
  const spanEnds = new Map<number, number | undefined>();
  for (const { 0: mark, index } of marks.toReversed()) {
    if (mark !== '-->') spanEnds.set(index, nearest.get(mark === '<!--' ? '-->' : mark));
    nearest.set(mark, index + mark.length);
  }
  let prose = '';
  let position = 0;
  for (const { index } of marks) {
    const end = spanEnds.get(index);
    if (index < position || end === undefined) continue;
    prose += `${paragraph.slice(position, index)}\n`;
    position = end;
  }
  return prose + paragraph.slice(position);
}
