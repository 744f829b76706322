// Values in a sentence, a prompt's echo, a command or a call, judged by the names around them.

import { distanceAfter, distanceBefore } from './distance';
import { isKeyword, looksLikeCode, looksLikeVariable } from './harmless';
import { isSecretAt, mayNameSecret, mentionsIn, namesOtherThing, type SecretName } from './names';
import { strengthOf, STRONG, WORD } from './strength';
import { nameByTopic } from './topic';
import { mayHoldUnnamed, nameByItself } from './unnamed';
import { type Candidate, type Finding, withoutClosers } from './value';

const CHARS_BEFORE = 200;
const CHARS_AFTER = 80;

const CANDIDATES = [
  // Words in quotes.
  /(?<=(?:^|[\s(=:])(["'`]))[A-Za-z][A-Za-z -]{3,80}(?=\1(?!\w))/,
  // After "is" or a colon: four groups of four letters, or a word with brackets and other punctuation in it.
  /(?<=: |is )(?:[a-z]{4} ){3}[a-z]{4}(?![\w ])/,
  /(?<=: |is )(?=\S{0,40}[!@#$%^*?])\w[^\s"'`\\]{0,40}[(){}[\]<>,;|][^\s"'`\\]{0,40}[\w!?](?=[.,]?(?:\s|$))/,
  // Any other word but a plain one, up to the next parameter of a URL. A spelled-out `\n` or `admin/` is no part of it.
  /(?:\\[nrt]|(?:admin|root)\/)?(?![A-Za-z]{1,17}[.,]?(?:\s|$))(?<word>(?:[\w!@#$%^*+~./\u00c0-\u024f-]|[&?](?!\w{1,30}=)){4,4096}={0,2})/,
];
/** Long, or with a digit, a symbol or two joints. Most words stop here. */
const UNUSUAL_WORD = /.{18}|\d|.[!@#$%^&*].|[-.].+[-.]./;

/** What a password can be said to be: `is "too short"`, `is "disabled"`. */
const STATE = /^(?:too |not |in(?:val|corr)|un|wrong)|^[a-z]+ed$/i;

const CALL_OR_SCHEME = /^(?:[([]|:\/\/)/;

const isQuoted = ({ before, after }: Candidate): boolean => /["'`]$/.test(before) && after.startsWith(before.slice(-1));
/** "4096 bytes". */
const isAmount = ({ value, after }: Candidate): boolean => /^\d+$/.test(value) && /^ [a-z]+s\b/.test(after);
/** `opt_v2=x`, and not the padding of base64. */
const isSettingName = ({ value, after }: Candidate): boolean =>
  value.endsWith('=') && value.length < 22 && /^[^\s,.;)"'`<]/.test(after);
/** `reset-password-v2`. */
const isNamedAfterSecret = (value: string): boolean =>
  /[_.-]/.test(value) && mentionsIn(value).some(({ name }) => !name.isVague);

function isSomethingElse(candidate: Candidate, strength: number): boolean {
  const { value, after } = candidate;
  if (strength <= WORD) return !isQuoted(candidate) || isKeyword(value) || STATE.test(value) || looksLikeCode(value);
  return (
    CALL_OR_SCHEME.test(after) ||
    value.startsWith('//') ||
    (!isQuoted(candidate) && looksLikeVariable(value)) ||
    isAmount(candidate) ||
    isSettingName(candidate) ||
    (strength < STRONG && isNamedAfterSecret(value))
  );
}

function nameOf(candidate: Candidate): SecretName | undefined {
  const { value, before, after } = candidate;
  const [namesBefore, namesAfter] = [mentionsIn(before), mentionsIn(after)];
  if (!namesBefore.length && !namesAfter.length && !mayHoldUnnamed(before.slice(-8) + value)) return undefined;
  const strength = strengthOf(value);
  if (strength < WORD || isSomethingElse(candidate, strength)) return undefined;
  const earlier = namesBefore.findLast((mention) =>
    isSecretAt(distanceAfter(mention, before.slice(mention.end)), mention.name, value),
  );
  if (earlier) return earlier.name;
  if (namesOtherThing(before.slice(-30).replace(/[^\w,]+$/, ''))) return undefined;
  const later = namesAfter.find((mention) =>
    isSecretAt(distanceBefore(mention, after.slice(0, mention.start), after.slice(mention.end)), mention.name, value),
  );
  return (
    later?.name ??
    nameByItself(candidate, strength) ??
    nameByTopic(candidate, strength, [...namesBefore, ...namesAfter])
  );
}

let pattern: RegExp | undefined;

export function* findNearNames(text: string): Generator<Finding> {
  if (!mayNameSecret(text) && !mayHoldUnnamed(text)) return;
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
