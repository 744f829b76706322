// The pieces of Markdown and HTML that GitHub does not show to a reader.

export interface Hidden {
  end: number;
  /** What a reader sees in its place. */
  shown: string;
  /** What would end it, if it runs to the end of the text. */
  closer?: string;
}

const TAG = /<(\/?)([a-z][a-z0-9-]*)((?:\s+[a-z_:][\w.:-]*(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'=<>`]+))?)*)\s*\/?>/iy;
const HIDING_ATTRIBUTE = /\shidden(?:\s*=|\s*$)|display\s*:\s*none|visibility\s*:\s*hidden/i;
const VOID_ELEMENT = /^(?:img|br|hr|input|source)$/i;
const TITLED_LINK =
  /\]\(\s*(<[^<>\n]*>|(?:\\\S|[^\s()\\]|\([^\s()]*\))+)\s+(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\((?:\\.|[^()\\])*\))\s*\)/sy;
const DEFINITION =
  /\[(?!\^)(?:\\.|[^[\]\\]){1,999}\]:\s*(?:<[^<>\n]*>|\S+)(?:(?:[ \t]+|[ \t]*\r?\n[ \t]*)(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\((?:\\.|[^()\\])*\)))?[ \t]*(?=[\r\n]|$)/sy;
const INVISIBLE_ENTITY = /&(?:ZeroWidthSpace|NoBreak|Negative\w{1,16}|Invisible\w{5}|shy|lrm|rlm|zwn?j|af|it|ic);/y;

export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function matchInParagraph(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  const match = matchAt(pattern, text, at);
  return match && !/\n[ \t\r]*\n/.test(match[0]) ? match : null;
}

/** Finds hidden pieces of one text. Lookups that need a pass over the whole text are cached. */
export class HiddenFinder {
  private brackets?: Map<number, number>;
  private citedFootnotes?: Set<string>;

  constructor(private readonly text: string) {}

  /** At the start of a line: a link definition, or a footnote that nothing cites. */
  definitionAt(at: number): Hidden | null {
    if (this.text[at] !== '[') return null;
    const footnote = matchAt(/(\[\^[^\s[\]]+\]):[^\r\n]*/y, this.text, at);
    if (!footnote?.[1]) return this.replace(DEFINITION, at, () => '');
    this.citedFootnotes ??= new Set(this.text.match(/\[\^[^\s[\]]+\](?!:)/g));
    return this.citedFootnotes.has(footnote[1]) ? null : { end: at + footnote[0].length, shown: '' };
  }

  inlineAt(at: number, inHtml: boolean): Hidden | null {
    switch (this.text[at]) {
      case '<':
        return this.markupAt(at, inHtml);
      case '!':
        return this.altTextAt(at);
      case '[':
        return this.replace(/\[\]\([^()]*\)/y, at, () => '');
      case ']':
        return this.replace(TITLED_LINK, at, ([, address]) => `](${address})`);
      case '&':
        return (
          this.replace(/&#(x[0-9a-f]{1,8}|\d{1,8});/iy, at, decode) ?? this.replace(INVISIBLE_ENTITY, at, () => '')
        );
      default:
        return null;
    }
  }

  private markupAt(at: number, inHtml: boolean): Hidden | null {
    if (this.text.startsWith('<!--', at)) return this.through('-->', at + 2);
    if (this.text.startsWith('<![CDATA[', at)) return this.through(']]>', at);
    const tag = matchInParagraph(TAG, this.text, at);
    if (!tag) {
      // A tag that is left open ends at the next block's tag, unless it has an open quotation mark.
      const leftOpen = inHtml && matchAt(/<[a-z][^<>"']*?(?=\r?\n[ \t\r]*\n)/iy, this.text, at);
      if (leftOpen) return { end: at + leftOpen[0].length, shown: '' };
      // In an HTML block a browser takes nearly anything for a tag; elsewhere only declarations are left.
      const other = inHtml ? /<[a-z/!?]/iy : /<(?:\?|![a-z])[^<>]*>/iy;
      return matchAt(other, this.text, at) && this.through('>', at);
    }
    const [whole, slash, name = '', attributes = ''] = tag;
    const end = at + whole.length;
    if (!slash && !VOID_ELEMENT.test(name) && HIDING_ATTRIBUTE.test(attributes)) return this.through(`</${name}>`, end);
    // A short name stays, as it is often a type argument, as in `List<String>`.
    return { end, shown: /^[a-z0-9]{1,24}$/i.test(name) ? `<${slash}${name}>` : '' };
  }

  private altTextAt(at: number): Hidden | null {
    this.brackets ??= pairBrackets(this.text);
    const close = this.brackets.get(at + 1);
    return close !== undefined && /[([]/.test(this.text.charAt(close + 1)) ? { end: close, shown: '![' } : null;
  }

  private through(closer: string, from: number): Hidden {
    const at = this.text.indexOf(closer, from);
    return at < 0 ? { end: this.text.length, shown: '', closer } : { end: at + closer.length, shown: '' };
  }

  private replace(pattern: RegExp, at: number, show: (match: RegExpExecArray) => string): Hidden | null {
    const match = matchInParagraph(pattern, this.text, at);
    return match && { end: at + match[0].length, shown: show(match) };
  }
}

function decode([, digits = '']: RegExpExecArray): string {
  const point = Number(`0${digits}`);
  if (point > 0x10ffff) return '';
  return String.fromCodePoint(point).replace(/[\t\n\r\u2028\u2029]/, ' ');
}

function pairBrackets(text: string): Map<number, number> {
  const pairs = new Map<number, number>();
  let open: number[] = [];
  for (const { 0: token, index } of text.matchAll(/\\.|[[\]]|\n[ \t\r]*\n/g)) {
    if (token === '[') open.push(index);
    else if (token === ']') pairs.set(open.pop() ?? -1, index);
    else if (token.startsWith('\n')) open = [];
  }
  return pairs;
}
