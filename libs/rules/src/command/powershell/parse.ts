// Enough of PowerShell's grammar to find its commands and their words. Keywords and operators are words like any other.
import { BadSyntax, LIMITS, LimitReached } from '../limits';
import { HOLE } from '../unknown-text';

/** Text, a variable, or the statements between brackets. */
export type Part = string | { variable: string } | { opener: string; script: Statement[] };

export interface Word {
  /** `opaque` is what is not evaluated, such as `$a.Length`. `single` is one variable or one pair of brackets. */
  kind: 'bare' | 'quoted' | 'single' | 'splat' | 'opaque';
  parts: Part[];
  text: string;
  pos: number;
  end: number;
}

export interface Command {
  /** The `&` or `.` before it. */
  caller?: string;
  /** The words that commas join are in one list. */
  lists: Word[][];
  redirects: { operator: string; target?: Word }[];
}

export interface Statement {
  /** `plain` is false if it has a type, or sets a member or an element. */
  assigns?: { name: string; operator: string; plain: boolean };
  /** Pipelines, each with the `&&` or `||` before it. */
  chain: { operator?: string; commands: Command[] }[];
}

interface Cursor {
  source: string;
  at: number;
  depth: number;
}

const SPACE = /(?:[^\S\r\n]|`(?:\r\n?|\n)|<#[^]*?#>|#[^\r\n]*)*/y;
const VARIABLE = /\$(?:\{[^}]{1,200}\}|[$^?]|[\p{L}\p{Nd}_](?:[\p{L}\p{Nd}_?]|:(?!:))*)/uy;
const ASSIGNMENT =
  /((?:\[[\w.[\]]+\] *)?)\$([\w:]+|\{[^}]{1,200}\})((?:[.[][^\s=;|(){}]*)?)[ \t]*((?:[-+*/%]|\?\?)?=)/y;
const WORD_END = /[\s;|&,(){}]|$/y;
const ESCAPES: Record<string, string> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };

function peek({ source, at }: Cursor, pattern: RegExp): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(source);
}

function take(cursor: Cursor, pattern: RegExp): string | undefined {
  const text = peek(cursor, pattern)?.[0];
  cursor.at += text?.length ?? 0;
  return text;
}

function expect(cursor: Cursor, pattern: RegExp): string {
  const text = take(cursor, pattern);
  if (text === undefined) throw new BadSyntax();
  return text;
}

function skipLines(cursor: Cursor): void {
  do take(cursor, SPACE);
  while (take(cursor, /[\r\n]+/y));
}

const nameOf = (spelled: string): string => spelled.replace(/^\{(.*)\}$/s, '$1').toLowerCase();

function brackets(cursor: Cursor, opener: string): Part {
  if (++cursor.depth > LIMITS.nesting) throw new LimitReached();
  const script = statements(cursor);
  expect(cursor, opener.endsWith('{') ? /\}/y : /\)/y);
  cursor.depth--;
  return { opener, script };
}

/** The next piece of text in which backticks and dollar signs have a meaning. */
function expandable(cursor: Cursor): Part {
  if (take(cursor, /`/y)) {
    const escaped = expect(cursor, /[^]/y);
    // Windows PowerShell has no `e or `u{…}.
    return '0eu'.includes(escaped) ? HOLE : (ESCAPES[escaped] ?? escaped);
  }
  if (take(cursor, /\$\(/y)) return brackets(cursor, '$(');
  const variable = take(cursor, VARIABLE);
  return variable ? { variable: nameOf(variable.slice(1)) } : expect(cursor, /\w+|[^]/y);
}

/** Curly quotes open and close a string just as straight ones do. */
function quoted(cursor: Cursor): Part[] | undefined {
  const parts: Part[] = [];
  if (take(cursor, /['‘’‚‛]/y)) {
    for (;;) {
      parts.push(expect(cursor, /[^'‘’‚‛]*['‘’‚‛]/y).slice(0, -1));
      const doubled = take(cursor, /['‘’‚‛]/y);
      if (!doubled) return parts;
      parts.push(doubled);
    }
  }
  if (!take(cursor, /["“”„]/y)) return undefined;
  for (;;) {
    const quotes = take(cursor, /["“”„]{1,2}/y);
    if (quotes?.length === 1) return parts;
    parts.push(quotes?.slice(1) ?? take(cursor, /[^"“”„`$]+/y) ?? expandable(cursor));
  }
}

function hereString(cursor: Cursor): Part[] | undefined {
  const opener = take(cursor, /@['‘’‚‛"“”„]/y);
  if (!opener) return undefined;
  expect(cursor, /[^\S\r\n]*(?:\r\n?|\n)/y);
  const expands = /["“”„]/.test(opener);
  const closer = expands ? /(?:\r\n?|\n|(?<=[\r\n]))["“”„]@/y : /(?:\r\n?|\n|(?<=[\r\n]))['‘’‚‛]@/y;
  const parts: Part[] = [];
  while (!take(cursor, closer))
    parts.push(expands ? (take(cursor, /[^\r\n`$]+/y) ?? expandable(cursor)) : expect(cursor, /[^\r\n]+|[^]/y));
  return parts;
}

function bare(cursor: Cursor): Part[] {
  const pieces: Part[][] = [];
  while (!peek(cursor, WORD_END)) pieces.push(quoted(cursor) ?? [expandable(cursor)]);
  return pieces.flat();
}

function wordParts(cursor: Cursor): Pick<Word, 'kind' | 'parts'> {
  const splat = take(cursor, /@\w+(?=[\s;|&)}]|$)/y);
  if (splat) return { kind: 'splat', parts: [{ variable: nameOf(splat.slice(1)) }] };
  const opener = take(cursor, /[$@]?\(|@?\{/y);
  const string = opener ? undefined : (hereString(cursor) ?? quoted(cursor));
  const variable = opener || string ? undefined : take(cursor, VARIABLE);
  const head = opener ? [brackets(cursor, opener)] : variable ? [{ variable: nameOf(variable.slice(1)) }] : string;
  if (!head) {
    const start = cursor.at;
    const parts = bare(cursor);
    if (cursor.at === start) throw new BadSyntax();
    return { kind: 'bare', parts };
  }
  if (peek(cursor, WORD_END) || peek(cursor, /`[\r\n]/y)) return { kind: string ? 'quoted' : 'single', parts: head };
  return { kind: variable && peek(cursor, /[/\\]/y) ? 'bare' : 'opaque', parts: [...head, ...bare(cursor)] };
}

function word(cursor: Cursor): Word {
  const pos = cursor.at;
  const { kind, parts } = wordParts(cursor);
  const end = cursor.at;
  take(cursor, SPACE);
  return { kind, parts, pos, end, text: cursor.source.slice(pos, end) };
}

function list(cursor: Cursor): Word[] {
  const words = [word(cursor)];
  while (take(cursor, /,/y)) {
    skipLines(cursor);
    words.push(word(cursor));
  }
  return words;
}

function command(cursor: Cursor): Command {
  const found: Command = { caller: take(cursor, /&|\.(?=\s)/y), lists: [], redirects: [] };
  take(cursor, SPACE);
  while (!peek(cursor, /[\r\n;|&)}]|$/y)) {
    const pos = cursor.at;
    // The rest of the line goes to the program as it stands, to be split by the program's own rules.
    const text = take(cursor, /--%(?=\s)[^\r\n|]*/y);
    const operator = text ? undefined : take(cursor, /[1-6*]?>(?:&[12]|>)?/y);
    take(cursor, SPACE);
    if (text) found.lists.push([{ kind: 'opaque', parts: [], text, pos, end: cursor.at }]);
    else if (operator) found.redirects.push({ operator, target: operator.includes('&') ? undefined : word(cursor) });
    else found.lists.push(list(cursor));
  }
  if (found.lists.length === 0) throw new BadSyntax();
  return found;
}

function pipeline(cursor: Cursor): Command[] {
  const commands: Command[] = [];
  do {
    skipLines(cursor);
    commands.push(command(cursor));
  } while (take(cursor, /\s*\|(?!\|)/y));
  return commands;
}

function statement(cursor: Cursor): Statement {
  const [head = '', type, name, member, sign = ''] = peek(cursor, ASSIGNMENT) ?? [];
  cursor.at += head.length;
  const chain: Statement['chain'] = [{ commands: pipeline(cursor) }];
  for (let operator; (operator = take(cursor, /&&|\|\|/y));) chain.push({ operator, commands: pipeline(cursor) });
  return { chain, assigns: name ? { name: nameOf(name), operator: sign, plain: !type && !member } : undefined };
}

function statements(cursor: Cursor): Statement[] {
  const script: Statement[] = [];
  for (;;) {
    skipLines(cursor);
    if (peek(cursor, /[)}]|$/y)) return script;
    if (take(cursor, /;/y)) continue;
    script.push(statement(cursor));
    // A background job has variables and a folder of its own.
    if (peek(cursor, /&/y)) throw new BadSyntax();
  }
}

/** Throws `BadSyntax` for what PowerShell would refuse to run, and for the rare syntax that is not known here. */
export function parse(source: string): Statement[] {
  if (source.length > LIMITS.size || source.split('<#').length > LIMITS.hereDocs) throw new LimitReached();
  const cursor = { source, at: 0, depth: 0 };
  const script = statements(cursor);
  expect(cursor, /$/y);
  return script;
}
