// Finds the code blocks of Markdown. Reading and escaping share these rules, which is what makes escaping reversible.

/** The quote and list markers that can stand before a line's own text. */
export const CONTAINERS = /^(?:[ \t>]|[-*+][ \t]|\d{1,9}[.)][ \t])*/;
export const FENCE_LIKE = /^((?:[ \t]|[-*+][ \t]|\d{1,9}[.)][ \t])*)(`{3,}(?=[^`]*$)|~{3,})/;
export const LIST_ITEM = /^[ \t]*(?:[-*+]|\d{1,9}[.)])[ \t]+/;
/** Any white space may follow the marks, because pasted text often has no-break spaces. */
export const HEADING = /^ {0,3}(#{1,6})\s/;
const QUOTE_MARKS = /^[ \t]*>[ \t>]*/;
const HTML_BLOCK =
  /^(?:<\/?(?:blockquote|center|d[dlt]|details|div|h[1-6]|hr|li|[ou]l|p|pre|section|summary|t[dhr]|table|tbody)(?:[\s/>]|$)|<\/?[a-z][a-z0-9-]*(?:\s[^<>]*)?\/?>\s*$)/i;

/**
 * `fence` opens or closes a code block, `code` is inside one, and `indented` is code without a fence. Only strict mode
 * gives `html`.
 */
export type LineKind = 'text' | 'html' | 'fence' | 'code' | 'indented';

export interface Fence {
  marker: string;
  /** The indentation that keeps a line inside the fence's list item; 0 outside a list. */
  depth: number;
}

export const isBlank = (line: string): boolean => /^[ \t]*$/.test(line);

const widthOf = (prefix: string) => prefix.replaceAll('\t', '    ').length;
const indentOf = (line: string) => widthOf(/^[ \t]*/.exec(line)?.[0] ?? '');

export function inListAfter(line: string, inList: boolean): boolean {
  return LIST_ITEM.test(line) || (inList && (isBlank(line) || indentOf(line) > 0));
}

export function fenceOpenedBy(line: string, inList: boolean): Fence | null {
  const [, prefix = '', marker] = FENCE_LIKE.exec(line) ?? [];
  if (!marker || (!inList && indentOf(line) > 3)) return null;
  return { marker, depth: inListAfter(line, inList) ? widthOf(prefix) : 0 };
}

export function placeInFence(line: string, fence: Fence): 'inside' | 'closing' | 'outside' {
  if (isBlank(line)) return 'inside';
  const indent = indentOf(line);
  if (indent < fence.depth) return 'outside';
  const closes = /^[ \t]*(`+|~+)[ \t]*$/.exec(line)?.[1]?.startsWith(fence.marker);
  return closes && indent <= fence.depth + 3 ? 'closing' : 'inside';
}

export const opensComment = (line: string): boolean => line.replace(CONTAINERS, '').startsWith('<!--');

/** Whether a code span that was left open on an earlier line can no longer close. */
export const startsParagraph = (line: string): boolean => isBlank(line) || /^[ \t]*[-*+][ \t]/.test(line);

/**
 * Classifies the lines of one text, in order.
 *
 * `strict` mode is for removing hidden text, which is left alone in code, so it finds fewer code blocks than GitHub:
 * none in a quote or near HTML, and none without a fence. Stored comments were escaped by the same rules.
 */
export class Scanner {
  /** The code block that is open. */
  fence: Fence | null = null;
  private isFenceQuoted = false;
  private inList = false;
  private inHtml = false;
  private inParagraph = false;
  /** The column at which the text of the last list item starts. */
  private itemIndent = 0;

  constructor(private readonly mode: 'strict' | 'normal') {}

  next(line: string): LineKind {
    const kind = this.continueFence(line) ?? (this.mode === 'strict' ? this.startStrict(line) : this.start(line));
    this.inParagraph = kind === 'text' && !isBlank(line) && !HEADING.test(line) && !opensComment(line);
    return kind;
  }

  private continueFence(line: string): LineKind | null {
    if (!this.fence || (this.isFenceQuoted && !QUOTE_MARKS.test(line))) return null;
    const place = placeInFence(this.isFenceQuoted ? line.replace(QUOTE_MARKS, '') : line, this.fence);
    if (place === 'inside') return 'code';
    this.fence = null;
    return place === 'closing' ? 'fence' : null;
  }

  private trackHtml(line: string): void {
    this.inHtml = this.inHtml ? !isBlank(line) : HTML_BLOCK.test(line.replace(CONTAINERS, ''));
  }

  private startStrict(line: string): LineKind {
    this.fence = this.inHtml ? null : fenceOpenedBy(line, this.inList);
    this.inList = inListAfter(line, this.inList);
    if (this.fence) return 'fence';
    this.trackHtml(line);
    return this.inHtml ? 'html' : 'text';
  }

  private start(line: string): LineKind {
    this.fence = null;
    if (!this.inList && !this.inParagraph && !this.inHtml && indentOf(line) > 3 && !isBlank(line)) return 'indented';
    this.trackHtml(line);
    this.isFenceQuoted = QUOTE_MARKS.test(line);
    this.fence = fenceOpenedBy(line.replace(QUOTE_MARKS, ''), this.inList);
    this.inList = inListAfter(line, this.inList);
    this.itemIndent = LIST_ITEM.exec(line)?.[0].length ?? this.itemIndent;
    if (!this.fence) return 'text';
    // Code may be indented less than its fence: as little as its list item's text, or not at all outside the item.
    const { depth } = this.fence;
    if (this.isFenceQuoted || depth < Math.min(this.itemIndent, 4)) this.fence.depth = 0;
    else if (depth <= this.itemIndent + 3) this.fence.depth = Math.min(depth, this.itemIndent);
    return 'fence';
  }
}
