// Values that syntax ties to a name: a setting, a flag, a default or an XML element.

import { anyName, type Finding, mentionsIn, PASSWORD, TOKEN } from './names';
import { looksLikeId, looksLikeVariable, PHRASE, RANDOM, strengthOf, WEAK, WORD } from './strength';
import { valuePattern, withoutClosers } from './value';

const KEYWORD =
  /^(?:string|str|number|int|bool(?:ean)?|true|false|null|nil|none|undefined|any|unknown|await|new|required|optional|todo|tbd|hidden|expired|empty|missing|unchanged)\W*$/i;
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
  const isArgument = /[(,]\s*$/.test(before) && /^(?:,|\s*\))/.test(after) && /^[A-Za-z_]+$/.test(value);
  if (sign === '=') return !isArgument;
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
  // A list of settings, such as a cookie header, is searched for its own names.
  if (mention.name.assigned === RANDOM && /=\w/.test(value)) return undefined;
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
    // `name = x`, `"name": x` and `setName("x")`.
    raw`(?:\\?["']\]?|\*\*)?[ \t]{0,16}(?::=|=>|=(?!=)|:(?![:?])(?:\*\*(?= ))?|：)[ \t]{0,16}`,
    raw`(?<=\b(?:set|with)\w{1,24})\((?=["'])`,
    // A name and a value given as a pair, in XML, YAML or JSON.
    raw`["']?,?\s{1,16}"?value"?(?:=|: ?)`,
    // `--name x` and `<name>x</name>`.
    raw`(?<=--[\w-]{1,64}) {1,4}(?!-)`,
    raw`(?<=<[\w:-]{1,64})>(?=[^\s<]{1,256}</)`,
  ];
  const name = raw`(?:${anyName()})[\w-]{0,24}?(?![\w])(?<=(?<name>[\w-]{1,64}))`;
  return new RegExp(`${name}(?<sign>${signs.join('|')})(?=${valuePattern()})`, 'dgi');
}

/** The pattern is slow to compile, so it is tried only on text that matches this. */
const CLUE =
  /(?:pass|pw|psk|secret|token|key|pat|auth|cred)[\w-]{0,24}[\\"')\]* \t]{0,19}(?:[:=：>|?(]|or ["']|,?\s{0,16}"?value|, ?["'d])|--\w|\$\{/i;
let pattern: RegExp | undefined;

export function* findAssigned(text: string): Generator<Finding> {
  if (!CLUE.test(text)) return;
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
