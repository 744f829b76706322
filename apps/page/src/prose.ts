import { Lexer, type Links, type MarkedToken, type Token, Tokenizer, type Tokens } from 'marked';
import { type Child, html, webLink } from './dom';
import { decodeEntities } from './entities';

/** HTML is not recognised, so it stays as text. */
class TokenizerWithoutHtml extends Tokenizer {
  override html(): undefined {}
  override tag(): undefined {}
}

function lexer(links: Links): Lexer {
  const made = new Lexer({ gfm: true, tokenizer: new TokenizerWithoutHtml() });
  Object.assign(made.tokens.links, links);
  return made;
}

const EMPHASIS = { em: 'em', strong: 'strong', del: 's' } as const;

/** Markdown finds emphasis in `2**10 and 3**4`, in `__init__` and in globs, where nobody who writes them means it. */
function isCode({ type, raw, text }: Tokens.Em | Tokens.Strong | Tokens.Del, before: string, after: string): boolean {
  const isArithmetic = /[a-z\d]/i.test(before) || (/[)\]]/.test(before) && /^[\w(]/.test(after));
  const isGlob =
    (/[/_.-]/.test(before) && /^[/_.-]|[/_-]$/.test(text)) ||
    (text.endsWith('/') && (/^[./]/.test(text) || /^[./]\w/.test(after)));
  return isArithmetic || isGlob || /^__[a-z_]+__$/.test(raw) || (type === 'del' && !raw.startsWith('~~'));
}

function emphasis(token: Tokens.Em | Tokens.Strong | Tokens.Del, before = '', after = ''): Child[] {
  const inside = nodesOf(token.tokens);
  if (!isCode(token, before.slice(-1), after)) return [html(EMPHASIS[token.type], {}, ...inside)];
  const delimiter = token.raw.slice(0, (token.raw.length - token.text.length) / 2);
  return /^[\w./*-]+$/.test(token.raw) ? [token.raw] : [delimiter, ...inside, delimiter];
}

/** An image is shown as a link to it. */
function link(token: Tokens.Link | Tokens.Image): Child {
  const isBare = token.type === 'link' && token.autolink;
  const url = isBare ? token.href : decodeEntities(token.href);
  const label = isBare ? [token.text] : token.text ? nodesOf(token.tokens) : [url];
  // A badge is an image in a link, and links cannot nest.
  const flat = label.map((each) => (each instanceof HTMLAnchorElement ? each.textContent : each));
  return webLink(url, ...flat) ?? html('span', { title: url }, ...flat);
}

function table({ header, rows }: Tokens.Table): HTMLElement {
  const row = (cells: Tokens.TableCell[]): HTMLElement =>
    html('tr', {}, ...cells.map((cell) => html(cell.header ? 'th' : 'td', {}, ...nodesOf(cell.tokens))));
  return html('div', { class: 'table' }, html('table', {}, row(header), ...rows.map(row)));
}

function nodeOf(token: MarkedToken, before?: Token, after?: Token): Child | Child[] {
  switch (token.type) {
    case 'text':
      return token.tokens ? nodesOf(token.tokens) : decodeEntities(token.raw);
    case 'escape':
      return token.text;
    case 'em':
    case 'strong':
    case 'del':
      return emphasis(token, before?.raw, after?.raw);
    case 'codespan':
      return html('code', {}, token.text);
    case 'link':
    case 'image':
      return link(token);
    case 'br':
    case 'hr':
      return html(token.type);
    case 'checkbox':
      return token.checked ? '☑ ' : '☐ ';
    case 'paragraph':
      return html('p', {}, ...nodesOf(token.tokens));
    case 'heading':
      return html('h4', {}, ...nodesOf(token.tokens));
    case 'blockquote':
      return html('blockquote', {}, ...nodesOf(token.tokens));
    case 'code':
      return html('pre', {}, token.text);
    case 'list':
      return html(token.ordered ? 'ol' : 'ul', token.ordered ? { start: token.start } : {}, ...nodesOf(token.items));
    case 'list_item':
      return html('li', {}, ...nodesOf(token.tokens));
    case 'table':
      return table(token);
    case 'def':
      return html('p', {}, ...inline(token.raw.trim()));
    case 'space':
      return ' ';
    default:
      return token.raw;
  }
}

function nodesOf(tokens: Token[]): Child[] {
  return tokens.flatMap((token, at) => nodeOf(token as MarkedToken, tokens[at - 1], tokens[at + 1]));
}

/** Text that is nested deeply enough overflows the stack. It is shown as it was written. */
function orAsWritten(text: string, render: () => Child[]): Child[] {
  try {
    return render();
  } catch {
    return [text];
  }
}

/** The `[name]: address` lines of a text. An import splits an ADR into fields, so a link and its line can be apart. */
export function definitionsIn(text: string): Links {
  const reader = lexer({});
  for (const line of text.match(/^ {0,3}\[[^\]\n]+\]:.+/gm) ?? []) reader.blockTokens(line);
  return reader.tokens.links;
}

/** One line of Markdown. */
export const inline = (text: string, links: Links = {}): Child[] =>
  orAsWritten(text, () => nodesOf(lexer(links).inlineTokens(text)));

/** One line of Markdown without its formatting, for where links and styles have no place. */
export const plain = (text: string): string => html('p', {}, ...inline(text)).textContent ?? '';

export const prose = (text: string, links: Links): Child[] => orAsWritten(text, () => nodesOf(lexer(links).lex(text)));
