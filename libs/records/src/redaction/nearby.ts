// Values in a sentence, a prompt's echo, a command or a call, judged by the names around them.

import { distanceAfter, distanceBefore } from './distance';
import { isKeyword, looksLikeCode, looksLikeId, looksLikeVariable } from './harmless';
import { HEX_KEY, isSecretAt, mentionsIn, namesOtherThing, PASSWORD, type SecretName, TOKEN } from './names';
import { isPlainlyPassword, PHRASE, RANDOM, strengthOf, STRONG, WORD } from './strength';
import { type Finding, withoutClosers } from './value';

const CHARS_BEFORE = 200;
const CHARS_AFTER = 80;

const CANDIDATES = [
  // Words in quotes.
  /(?<=(?:^|[\s(=:])(["'`]))[A-Za-z][A-Za-z -]{3,80}(?=\1(?!\w))/,
  // After "is" or a colon: four groups of four letters, or a word with brackets and other punctuation in it.
  /(?<=: |is )(?:[a-z]{4} ){3}[a-z]{4}(?![\w ])/,
  /(?<=: |is )(?=\S{0,40}[!@#$%^*?])\w[^\s"'`\\]{0,40}[(){}[\]<>,;|][^\s"'`\\]{0,40}[\w!?](?=[.,]?(?:\s|$))/,
  // Any other word, up to the next parameter of a URL.
  /(?:\\[nrt])?(?<word>(?:[\w!@#$%^*+~./\u00c0-\u024f-]|[&?](?!\w{1,30}=)){4,4096}={0,2})/,
];
/** Long, or with a digit, a symbol or two joints. Most words stop here. */
const UNUSUAL_WORD = /.{18}|\d|.[!@#$%^&*].|[-.].+[-.]./;

interface Candidate {
  value: string;
  before: string;
  after: string;
}

/** What a password can be said to be: `is "too short"`, `is "disabled"`. */
const STATE = /^(?:too |not |in(?:val|corr)|un|wrong)|^[a-z]+ed$/i;

/** Whether it is a variable, a call, an amount, the name in a setting, or a name such as `reset-password-v2`. */
function isSomethingElse({ value, before, after }: Candidate, strength: number): boolean {
  const isQuoted = /["'`]$/.test(before) && after.startsWith(before.slice(-1));
  if (strength <= WORD) return !isQuoted || isKeyword(value) || STATE.test(value) || looksLikeCode(value);
  if ((!isQuoted && looksLikeVariable(value)) || /^(?:[([]|:\/\/)/.test(after) || value.startsWith('//')) return true;
  if (/^\d+$/.test(value)) return /^ [a-z]+s\b/.test(after);
  if (value.endsWith('=') && value.length < 22) return /^[^\s,.;)"'`<]/.test(after);
  return strength < STRONG && /[\s_.-]/.test(value) && mentionsIn(value).some(({ name }) => !name.isVague);
}

const isLabelledOtherwise = (before: string): boolean => namesOtherThing(before.slice(-30).replace(/\W+$/, ''));

function nameNear({ value, before, after }: Candidate): SecretName | undefined {
  const earlier = mentionsIn(before).findLast((mention) =>
    isSecretAt(distanceAfter(mention, before.slice(mention.end)), mention.name, value),
  );
  if (earlier || isLabelledOtherwise(before)) return earlier?.name;
  return mentionsIn(after).find((mention) =>
    isSecretAt(distanceBefore(mention, after.slice(0, mention.start), after.slice(mention.end)), mention.name, value),
  )?.name;
}

/** The first half of "admin / X". */
const ACCOUNT = /(?:\b(?:admin|root)|@[\w.-]+\.[a-z]+) \/ $/;
/** After a one-letter flag, or in quotes in a call: `-k X`, `Client("X"`, `init(sid, "X"`. */
const ARGUMENT = /(?: -[a-zA-Z] ["']?|\w\((?:[^()\n]{1,80}, ?)?b?["']|\)\(\w+, ["'])$/;
const MIN_UNNAMED_KEY_LENGTH = 29;
const ABOUT_HASHES = /hash|md5|sha\d|digest|checksum|assert|expect|(?:Id|ID|[_ ]id)\(|decode/;

/** What a value is taken for when nothing near it names a secret. */
function nameByItself({ value, before }: Candidate, strength: number): SecretName | undefined {
  if (isPlainlyPassword(value) || (strength >= PHRASE && /\d/.test(value) && ACCOUNT.test(before))) return PASSWORD;
  const isKeyShaped = HEX_KEY.test(value)
    ? /, ?["']$/.test(before)
    : strength === RANDOM && value.length >= MIN_UNNAMED_KEY_LENGTH && !looksLikeId(value) && !/[.%]/.test(value);
  return isKeyShaped && ARGUMENT.test(before) && !ABOUT_HASHES.test(before.slice(-60)) ? TOKEN : undefined;
}

function nameOf(candidate: Candidate): SecretName | undefined {
  const strength = strengthOf(candidate.value);
  if (strength < WORD || isSomethingElse(candidate, strength)) return undefined;
  return nameNear(candidate) ?? nameByItself(candidate, strength);
}

let pattern: RegExp | undefined;

export function* findNearNames(text: string): Generator<Finding> {
  pattern ??= new RegExp(CANDIDATES.map(({ source }) => source).join('|'), 'g');
  for (const { 0: match, index, groups: { word } = {} } of text.matchAll(pattern)) {
    if (word && !UNUSUAL_WORD.test(word)) continue;
    // Bold, a full stop, a question mark and a flag's hyphen are no part of the value.
    const trimmed = (word ?? match).replace(/^(?:\*\*|[.-]+)/, '');
    const start = index + match.length - trimmed.length;
    const value = withoutClosers(word ? trimmed.replace(/\*\*\.?$|\?$/, '') : trimmed);
    const end = start + value.length;
    const before = text.slice(Math.max(0, start - CHARS_BEFORE), start);
    const name = nameOf({ value, before, after: text.slice(end, end + CHARS_AFTER) });
    if (name) yield { kind: name.kind, start, end };
  }
}
