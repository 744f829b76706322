// Values that syntax ties to a name: a setting, a flag, a default or an XML element.

import { EMAIL_ADDRESS, isKeyword, looksLikeCode, looksLikeId, looksLikeVariable } from './harmless';
import { isSecretAt, mentionsIn, PASSWORD, type SecretName, TOKEN } from './names';
import { PHRASE, strengthOf, WEAK, WORD } from './strength';
import { type Candidate, type Finding, valuePattern, withoutClosers } from './value';

const { raw } = String;

/** What can stand between a name and its value. */
const signs = (): string[] => [
  // `${NAME:-x}`, `env.NAME || 'x'` and `getenv("NAME", "x")`.
  raw`(?<=\$\{\w{1,64}):?[-=]`,
  raw`["']?[)\]]? (?:\|\||\?\?|\?:|(?<!["'] )or|\{) (?=["'])`,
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

/** Every name that configuration gives a secret holds one of these. `mentionsIn` then judges the whole name. */
const STEM = '(?:pass|pw|psk|secret|token|key|pat|auth|cred)';
/** The start of a sign. The whole pattern is slow to compile, so it is tried only on text that has a stem and this. */
const SIGN_CLUE = raw`[\\"')\]* \t]{0,19}(?:[:=：>|?({]|or ["']|,?\s{0,16}"?value|, ?["'d])`;

interface Assignment extends Candidate {
  /** The whole identifier or flag. */
  name: string;
  sign: string;
  isQuoted: boolean;
}

/** Words that follow a flag when someone writes about it, as in "the --password flag". */
const PROSE =
  /^(?:flags?|options?|arguments?|parameters?|switch|value|is|was|and|or|to|in|on|for|with|as|if|when|instead|the|from|because|but|so|will|can)\W*$/i;

const isEnvironmentVariable = (name: string): boolean => /^[A-Z\d_]+$/.test(name);

/** Three words or more, and none of those that an error message needs. */
const PASSPHRASE = /^(?!.*\b(?:is|be|must|not|too|your|the|to|of|for|password)\b)[a-z]+(?: [a-z\d]+){2,}$/;

/** `"password": "Forgot your password?"` is a translation. */
function isMessage({ sign, value }: Assignment): boolean {
  const isLabel = /^[A-Z][a-zà-ÿ]+(?: |$)/.test(value) && mentionsIn(value).length > 0;
  return isLabel || (sign.includes(':') && value.includes(' ') && !PASSPHRASE.test(value));
}

/** `User(password=hashed)` passes a variable. */
const isKeywordArgument = ({ value, before, after }: Assignment): boolean =>
  /[(,]\s*$/.test(before) && /^[A-Za-z_]+$/.test(value) && /^(?:,|\s*\))/.test(after);

const LINE_END = /^(?:[\r\n}]| +#|$)/;
const LATER_LINE = /\n\s*[\w.]*$|Enter $/;

/** A line of YAML or a prompt's echo, and not a sentence such as "Password: never log it" or "password: done". */
function isSettingLine({ name, value, before, after }: Assignment): boolean {
  if (!LINE_END.test(after)) return false;
  if (isEnvironmentVariable(name) || /\d/.test(value)) return true;
  return /^[a-z_-]+$/.test(name) && /^[\w-]+$/.test(value) && (/^[\r\n]/.test(after) || LATER_LINE.test(before));
}

/** A plain word is a secret in configuration. In code it is a variable, and in prose or a translation just a word. */
function isConfiguration(assignment: Assignment): boolean {
  const { name, sign, value, isQuoted } = assignment;
  if (isQuoted) return isEnvironmentVariable(name) || !isMessage(assignment);
  if (value === name || value === 'PASSWORD') return false;
  if (name.startsWith('--')) return !PROSE.test(value);
  return sign === '=' ? !isKeywordArgument(assignment) : isSettingLine(assignment);
}

/** People make up signing secrets as they do passwords. A bare `secret: x` more often holds the name of one. */
const isMadeUpSecret = ({ name, isQuoted }: Assignment): boolean =>
  (isQuoted ? /secret/i : /secret_?key|_secret/i).test(name);

/** Whether a value that is no more than words is a secret all the same. */
function acceptsWords(secret: SecretName, assignment: Assignment, strength: number): boolean {
  const { name, sign, value } = assignment;
  if (secret === PASSWORD || (isMadeUpSecret(assignment) && strength === PHRASE))
    return (strength === PHRASE && /\d/.test(value)) || isConfiguration(assignment);
  // `API_TOKEN=x` sets a variable, and `API_TOKEN = "x"` is as often a constant that names one.
  const isSet = isEnvironmentVariable(name) && (isMadeUpSecret(assignment) || !sign.endsWith(' '));
  return secret === TOKEN && isSet && /[a-z]/.test(value) && isConfiguration(assignment);
}

const isCode = ({ name, value, isQuoted }: Assignment): boolean =>
  isKeyword(value) ||
  (!isQuoted && (looksLikeCode(value) || (!isEnvironmentVariable(name) && looksLikeVariable(value))));

/** `MAPS_KEY=x` says enough for a value that looks like an id. A bare `key: x` is as often a lookup key. */
const isBareKey = ({ name, before }: Assignment): boolean => /^key$/i.test(name) && !/[?&]$/.test(before);
/** A cookie header, which is searched for its own names. */
const isListOfSettings = (value: string): boolean => /^[\w.]+=\w/.test(value);

function holdsSecret(secret: SecretName, assignment: Assignment, strength: number): boolean {
  if (secret.isVague && isListOfSettings(assignment.value)) return false;
  if (isBareKey(assignment)) return isSecretAt('assigned', secret, assignment.value);
  if (strength >= WEAK) return strength >= secret.needs.assigned;
  return strength >= WORD && acceptsWords(secret, assignment, strength);
}

function secretNameOf(assignment: Assignment): SecretName | undefined {
  const { name, value, isQuoted, before } = assignment;
  // A name can be two words, such as "API key" or "public key".
  const lead = before.slice(-16);
  const mention = mentionsIn(lead + name).findLast(({ end }) => end > lead.length);
  if (!mention || isCode(assignment)) return undefined;
  // People make up passwords such as `Abc@123.com`.
  const strength = EMAIL_ADDRESS.test(value) ? WORD : strengthOf(value);
  // Tests pass too, but never with such a value.
  const secret = /^pass$/i.test(name) && (isQuoted || strength >= WEAK) ? PASSWORD : mention.name;
  const isSecret = mention.isLast
    ? holdsSecret(secret, assignment, strength)
    : !looksLikeId(value) && isSecretAt('near', secret, value);
  return isSecret ? secret : undefined;
}

/** An unquoted value ends with the `${…}` or the bold text that opened just before its name. */
function withinWrapper(value: string, before: string): string {
  if (before.endsWith('${')) return value.replace(/\}.*/, '');
  return before.endsWith('**') ? value.replace(/\*\*[.,;:]?$/, '') : value;
}

let clue: RegExp | undefined;
let pattern: RegExp | undefined;

export function* findAssigned(text: string): Generator<Finding> {
  clue ??= new RegExp(raw`${STEM}[\w-]{0,24}${SIGN_CLUE}|(?:--|\$\{)[\w-]{0,64}${STEM}`, 'i');
  if (!clue.test(text)) return;
  pattern ??= new RegExp(
    raw`${STEM}[\w-]{0,24}?(?!\w)(?<=(?<name>[\w-]{1,64}))(?<sign>${signs().join('|')})(?=${valuePattern()})`,
    'dgi',
  );
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const { groups = {}, indices } = match;
    const { name = '', sign = '', quote = '', secret = '', bare } = groups;
    const [[nameStart = 0] = [], [start = 0] = []] = [indices?.groups?.name, indices?.groups?.secret];
    // In "set `PASSWORD=` and run `make`", the backtick ends a code span.
    if (quote === '`' && !sign.endsWith(' ') && /[^!-~]/.test(secret)) continue;
    const before = text.slice(Math.max(0, nameStart - 40), nameStart);
    const value = bare ? withoutClosers(withinWrapper(secret, before)) : secret;
    const end = start + value.length;
    const found = secretNameOf({
      // After a spelled-out `\n`.
      name: before.endsWith('\\') ? name.slice(1) : name,
      sign: sign === '>' ? '=' : sign,
      value,
      isQuoted: !bare && quote !== '`',
      before,
      after: text.slice(end, end + 8),
    });
    if (found) yield { kind: found.kind, start, end };
    // A value that is no secret itself may hold one. A long one is passed over, which keeps the scan linear.
    if (found || (bare && value.length > 200)) pattern.lastIndex = end;
  }
}
