import { Lexer, type Links, type MarkedToken, type Token, Tokenizer, type Tokens } from 'marked';

// marked recurses into lists and quotes, its work on one can grow with the square of its lines, and it pads every row
// of a table to the width of the header.
const MAX_LINES = 50_000;
const MAX_DEPTH = 20;
const MAX_NESTED_LINES = 2000;
const MAX_COLUMNS = 100;

function refuse(what: string, fix: string): never {
  throw new Error(`It has ${what}, the limit for an ADR. ${fix}`);
}

const hasMore = (text: string, character: string, max: number): boolean =>
  text.length > max && text.split(character, max + 2).length > max + 1;

class BlockTokenizer extends Tokenizer {
  readonly links: Links = Object.create(null) as Links;
  private definitions = 0;

  /** In a list item, marked would search the rest of the item for an underline once for each line. */
  override lheading(source: string): Tokens.Heading | undefined {
    return this.lexer.state.top ? super.lheading(source) : undefined;
  }

  /** marked drops a definition whose name it has seen, and we keep all text. So each gets a name of its own. */
  override def(source: string): Tokens.Def | undefined {
    const token = super.def(source);
    if (!token) return undefined;
    this.links[token.tag] ??= token;
    return { ...token, tag: String(this.definitions++) };
  }
}

/** Finds the blocks only. Few lines of an ADR need their inline markup parsed, and that is half of the work. */
class BlockLexer extends Lexer {
  private depth = 0;

  override blockTokens(source: string, tokens?: Token[], wasClipped?: boolean): never {
    if (this.depth > MAX_DEPTH) refuse('lists or quotes nested over 20 deep', 'Flatten them.');
    if (this.depth && hasMore(source, '\n', MAX_NESTED_LINES))
      refuse('a list item or quote of over 2,000 lines', 'Split that one.');
    this.depth++;
    const found = super.blockTokens(source, tokens, wasClipped);
    this.depth--;
    return found as never;
  }
}

/** The blocks of a text, and its `[name]: address` definitions. Throws if the text is past a limit. */
export function blocksOf(text: string): { blocks: MarkedToken[]; links: Links } {
  if (hasMore(text, '\n', MAX_LINES)) refuse('over 50,000 lines', 'Split it.');
  const isWideRule = (line: string) => line.includes('-') && hasMore(line, '|', MAX_COLUMNS + 1) && !/\w/.test(line);
  if (text.split('\n').some(isWideRule)) refuse('a table of over 100 columns', 'Split the table.');
  const tokenizer = new BlockTokenizer();
  return { blocks: new BlockLexer({ gfm: true, tokenizer }).blockTokens(text, []), links: tokenizer.links };
}

/** Statuses, dates and titles are short, so only the start of a text is parsed. */
export const MAX_INLINE_CHARS = 1500;

/** How a link is kept in plain text: `⟦text⟧⟨address⟩`. */
export const LINK = /⟦([^⟦⟧]*)⟧⟨([^⟨⟩]*)⟩/g;
export const withoutLinks = (text: string): string => text.replace(LINK, '$1');

/** A badge has its message in its address, as in `/badge/status-accepted-green`. */
function badgeText(address: string, alt: string): string {
  const path = /\/badge\/([^?#]+)/.exec(address)?.[1]?.replace(/\.(?:svg|png)$/, '');
  const parts = path?.split(path.includes('/') ? '/' : /(?<!-)-(?!-)/) ?? [];
  const query = new URLSearchParams(address.split('?')[1]);
  const [label, message] =
    parts.length > 2 ? parts : parts.length > 1 ? ['', parts[0]] : [query.get('label'), query.get('message')];
  if (!message) return /^status\b/i.test(alt) ? alt : '';
  const isStatus = /status/i.test(alt) || /^(?:adr|decision)$/i.test(label ?? '');
  const name = isStatus ? 'Status' : label || alt;
  return `\n${name && `${name}: `}${message.replace(/_|%20/g, ' ').replaceAll('--', '-')}\n`;
}

function tagText(tag: string): string {
  const attribute = (name: string) => new RegExp(`\\s${name}=["']([^"']*)`, 'i').exec(tag)?.[1] ?? '';
  if (/^<img\b/i.test(tag)) return badgeText(attribute('src'), attribute('alt'));
  if (/^<\/(?:t[dh]|dt)>/i.test(tag)) return ' | ';
  return /^<\/?(?:br|tr|p|li|div|summary|h\d)\b/i.test(tag) ? '\n' : '';
}

function textOf(tokens: Token[]): string {
  const texts = (tokens as MarkedToken[]).map((token) => {
    if (token.type === 'del') return token.raw.startsWith('~~') ? '' : token.raw;
    if (token.type === 'image') return badgeText(token.href, token.text);
    if (token.type === 'html') return tagText(token.raw);
    if (token.type === 'br') return '\n';
    const text = 'tokens' in token && token.tokens ? textOf(token.tokens) : 'text' in token ? token.text : '';
    // A badge is often inside a link.
    return token.type === 'link' && !text.startsWith('\n') ? `⟦${text.replaceAll('\n', ' ')}⟧⟨${token.href}⟩` : text;
  });
  return texts.join('');
}

/** What a reader sees of some inline Markdown, without what is struck out. */
export function plainText(markdown: string, links: Links = {}): string {
  const source = markdown
    .slice(0, MAX_INLINE_CHARS)
    .replace(/<!--[^]*?(?:-->|$)|<(s|del|strike)>[^]*?<\/\1>/gi, '')
    // The tags of Hugo and Liquid, which wrap a banner.
    .replace(/\{\{[%<][^{}]*\}\}|\{%[^{}]*\}/g, '')
    .replaceAll('&nbsp;', ' ');
  if (!/[*_~`[<\\]|:\/\//.test(source)) return source.trim();
  const lexer = new Lexer({ gfm: true });
  lexer.tokens.links = links;
  return textOf(lexer.inlineTokens(source)).trim();
}
