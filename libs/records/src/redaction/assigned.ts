// Values that syntax ties to a name: a setting, a flag, a default, an XML element or a table's column.

import { anyName, type Finding, mentionsIn, PASSWORD, TOKEN } from './names';
import { looksLikeId, looksLikeVariable, PHRASE, RANDOM, strengthOf, WEAK, WORD } from './strength';
import { valuePattern, withoutClosers } from './value';

const KEYWORD =
  /^(?:string|str|number|int|bool(?:ean)?|true|false|null|nil|none|undefined|any|unknown|await|new|required|optional)\W*$/i;
const CODE = [
  /^[&*!]?[A-Za-z_$][\w$]{0,63}(?:(?:\??\.|::|->)[A-Za-z_$][\w$]{0,63}){0,8}(?:\?\.)?[([<]/,
  /^[a-z_$][\w$]{0,23}(?:(?:\??\.|->)[A-Za-z_$][A-Za-z_$]{0,63}){1,8}!?$|^\/[\\^([]/,
];
/** Words that follow a flag when someone writes about it, as in "the --password flag". */
const PROSE =
  /^(?:flags?|options?|arguments?|parameters?|switch|value|is|was|and|or|to|in|on|for|with|as|if|when|instead|the|from|because|but|so|will|can)\W*$/i;

interface Assignment {
  /** The whole identifier or flag. */
  name: string;
  sign: string;
  value: string;
  isQuoted: boolean;
  before: string;
  after: string;
}

/** A plain word is a secret in configuration. In code it is a variable, and in prose or a translation just a word. */
function isConfiguration({ name, sign, value, isQuoted, before, after }: Assignment): boolean {
  const isVariable = /^[A-Z\d_]+$/.test(name);
  if (/^[A-Z]+(?:_[A-Z]+)+$/.test(value)) return false;
  if (isQuoted) {
    const isLabel = /^[A-Z][a-zà-ÿ]+(?: |$)/.test(value) && mentionsIn(value).length > 0;
    return isVariable || (!isLabel && (!value.includes(' ') || !sign.includes(':') || /^[a-z ]+ \d+$/.test(value)));
  }
  if (value === name || value === 'PASSWORD' || (!isVariable && looksLikeVariable(value))) return false;
  if (name.startsWith('--')) return !PROSE.test(value);
  if (isVariable) return /=|:-/.test(sign) || /^(?:[\r\n}]| +#|$)/.test(after);
  const isArgument = /(?:\(|, )$/.test(before) || (/^\s*$/.test(before.slice(-2)) && /^[,)]/.test(after));
  if (sign === '=') return !(isArgument && /^[,)]/.test(after) && /^[A-Za-z_]+$/.test(value));
  const isOwnLine = /^[\r\n]/.test(after) || (after === '' && /\n\s*[\w.]*$|Enter $/.test(before));
  const isSetting = /^[a-z_-]+$/.test(name) || /(?:user(?:name)?|login|email): \S+\s+$/i.test(before);
  return isOwnLine && isSetting && /^[\w-]+$/.test(value) && !/(?:self|this|user)\.$/.test(before);
}

function kindOf(assignment: Assignment): string | undefined {
  const { name, sign, value, isQuoted, before } = assignment;
  const mention = mentionsIn(name).at(-1);
  const isCode = !isQuoted && CODE.some((code) => code.test(value)) && !/^\w(?=.*\d).*[!@#%^]/.test(value.slice(0, 80));
  if (!mention || isCode || KEYWORD.test(value) || (!isQuoted && sign !== '=' && looksLikeVariable(value)))
    return undefined;
  const secret = /^pass$/i.test(name) && (isQuoted || strengthOf(value) >= WEAK) ? PASSWORD : mention.name;
  const strength = strengthOf(value);
  if (!mention.isLast) return strength >= secret.near && !looksLikeId(value) ? secret.kind : undefined;
  // With nothing before it, `key` is as often a lookup key.
  if (/^key$/i.test(name) && (/[a-z] $/i.test(before) || (looksLikeId(value) && !/[?&]$/.test(before)))) return;
  if (strength >= Math.max(secret.assigned, WEAK)) return secret.kind;
  // People make up signing secrets too. A bare `secret` often holds the name of one.
  const isMadeUp = /secret/i.test(name) && (isQuoted || /secret_?key|_secret/i.test(name));
  if ((secret === PASSWORD || isMadeUp) && strength === PHRASE && /\d/.test(value)) return secret.kind;
  const isSet = /^[A-Z\d_]+$/.test(name) && /[a-z]/.test(value) && (isMadeUp || !/^ ?[:=] $/.test(sign));
  const takesWords = secret === PASSWORD || (secret === TOKEN && (isSet || (isMadeUp && strength === PHRASE)));
  return takesWords && strength >= WORD && isConfiguration(assignment) ? secret.kind : undefined;
}

function assignmentPattern(): RegExp {
  const { raw } = String;
  const signs = [
    // `${NAME:-x}`, `env.NAME || 'x'` and `getenv("NAME", "x")`.
    raw`(?<=\$\{\w{1,64}):?[-=]`,
    raw`["']?[)\]]? (?:\|\||\?\?|\?:|or) (?=["'])`,
    raw`(?<=(?:env|get|fetch|define|property|default)\w{0,12}\( ?["'][\w.-]{1,64})["'], ?(?:default=)?(?=["'])`,
    raw`(?:\\?["']\]?|\*\*)?[ \t]{0,16}(?::=|=>|=(?!=)|:(?![:?])(?:\*\*(?= ))?|：)[ \t]{0,16}`,
    raw`(?<=\b(?:set|with)\w{1,24})\((?=["'])`,
    // A name and a value given as a pair, in XML, YAML or JSON.
    raw`["']?,?\s{1,16}"?value"?(?:=|: ?)`,
    raw`(?<=--[\w-]{1,64}) {1,4}(?!-)`,
    raw`(?<=<[\w:-]{1,64})>(?=[^\s<]{1,256}</)`,
  ];
  const name = raw`(?:${anyName()})[\w-]{0,24}?(?![\w])(?<=(?<name>[\w-]{1,64}))`;
  return new RegExp(`${name}(?<sign>${signs.join('|')})(?=${valuePattern()})`, 'dgi');
}

let pattern: RegExp | undefined;

export function* findAssigned(text: string): Generator<Finding> {
  if (
    !/(?:pass|pw|psk|secret|token|key|pat|auth|cred)[\w-]{0,24}[\\"')\]* \t]{0,19}(?:[:=：>|?(]|or ["']|,?\s{0,16}"?value|, ?["'d])|--\w|\$\{/i.test(
      text,
    )
  )
    return;
  pattern ??= assignmentPattern();
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const { groups = {}, indices } = match;
    const { name = '', sign = '', quote = '', secret = '', bare } = groups;
    const [[nameStart = 0] = [], [start = 0] = []] = [indices?.groups?.name, indices?.groups?.secret];
    // In "set `PASSWORD=` and run `make`", the backtick ends a code span.
    if (quote === '`' && !sign.endsWith(' ') && /[^!-~]/.test(secret)) continue;
    const before = text.slice(Math.max(0, nameStart - 40), nameStart);
    const value = bare ? withoutClosers(before.endsWith('${') ? secret.replace(/\}.*/, '') : secret) : secret;
    const end = start + value.length;
    const kind = kindOf({
      name: before.endsWith('\\') ? name.slice(1) : name,
      sign: sign === '>' ? '=' : sign,
      value,
      isQuoted: !bare && quote !== '`',
      before,
      after: text.slice(end, end + 8),
    });
    if (kind) yield { kind, start, end };
    // A value that is no secret itself may hold one. A long one is passed over, which keeps the scan linear.
    if (kind || (bare && value.length > 200)) pattern.lastIndex = end;
  }
}

/** The cells under a heading that names a secret, in a Markdown table, CSV or columns split by tabs or spaces. */
export function* findInTables(text: string): Generator<Finding> {
  if (!/(?:pass\w*|pwd?|secret|token|key)\** *(?:[|,;\t\r\n]| {2})/i.test(text)) return;
  let table: { cell: RegExp; columns: ReturnType<typeof mentionsIn>[] } | undefined;
  for (const { 0: line, index } of text.matchAll(/[^\r\n]+/g)) {
    const cells = table ? [...line.matchAll(table.cell)] : [];
    if (table && cells.length === table.columns.length) {
      for (const [at, cell] of cells.entries()) {
        const name = table.columns[at]?.findLast(({ isLast }) => isLast)?.name;
        const [, lead = '', value = ''] = (name && /^([\s"'`]*)([^\s"'`]+)[\s"'`]*$/.exec(cell[0].slice(0, 600))) ?? [];
        const start = index + cell.index + lead.length;
        if (name && strengthOf(value) >= name.stated && !(looksLikeId(value) && name.stated === RANDOM))
          yield { kind: name.kind, start, end: start + value.length };
      }
      continue;
    }
    const cell = [/[^|]+/g, /[^\t]+/g, /[^,;]+/g, /\S+(?: \S+)*/g].find((each) => (line.match(each)?.length ?? 0) > 1);
    const headings = (cell && line.length < 400 && line.match(cell)) || [];
    const isHeader = cell && headings.length > 0 && headings.every((each) => /^[\p{L}\s_*"()/-]{1,40}$/u.test(each));
    table = isHeader ? { cell, columns: headings.map(mentionsIn) } : undefined;
  }
}
