// Values that stand near the name of a secret, in a sentence, a prompt's echo or a call.

import { distanceAfter, distanceBefore } from './distance';
import {
  anyName,
  type Distance,
  type Finding,
  inLowerCase,
  mentionsIn,
  OTHER_THING,
  PASSWORD,
  type SecretName,
  TOKEN,
} from './names';
import {
  isPlainlyPassword,
  looksLikeId,
  looksLikeVariable,
  PHRASE,
  RANDOM,
  strengthOf,
  STRONG,
  WORD,
} from './strength';
import { withoutClosers } from './value';

const CHARS_BEFORE = 200;
const CHARS_AFTER = 80;

/** A quoted phrase, four groups of four letters, a word with odd characters after "is", or any other word. */
const CANDIDATE =
  /(?<=(?:^|[\s(=:])(["'`]))[A-Za-z][A-Za-z -]{3,80}(?=\1(?!\w))|(?<=: |is )(?:(?:[a-z]{4} ){3}[a-z]{4}(?![\w ])|(?=\S{0,40}[!@#$%^*])\w[^\s"'`\\]{0,40}[(){}[\]<>,;|][^\s"'`\\]{0,40}[\w!](?=[.,]?(?:\s|$)))|(?:\\[nrt])?(?<run>(?:[\w!@#$%^*+~./\u00c0-\u024f-]|[&?](?!\w{1,30}=)){6,4096}={0,2})/g;
/** The first half of "admin / X". */
const ACCOUNT = /(?:\b(?:admin|root)|@[\w.-]+\.[a-z]+) \/ $/;
/** What a password can be said to be, without that being the password. */
const STATE = /^(?:too|not|in|un|req|opt|emp|miss|null|none)|ed$/i;

interface Candidate {
  value: string;
  strength: number;
  isQuoted: boolean;
  before: string;
  after: string;
}

/** Hashes and ids stand near every kind of word, so they need a closer tie than their strength would. */
function isIdTied({ value, strength, before }: Candidate, name: SecretName, distance: Distance): boolean {
  if (distance === 'near') return name === TOKEN && /^[\da-f]{32}$/.test(value);
  const isPlainlyNamed = name === PASSWORD || /api|secret/i.test(before.slice(-40));
  if (/^[\da-f]{40}$/.test(value)) return isPlainlyNamed || name === TOKEN;
  if (/^[\da-f-]{36}$/.test(value)) return isPlainlyNamed;
  return strength === RANDOM && !/-[\da-f]{8,}$/.test(value);
}

/** Punctuation can mark a weaker value as a secret: `is "X"`, `jwt.sign(data, "X")` or "log in as ops / X". */
function isSetOff({ value, strength, isQuoted }: Candidate, name: SecretName, gap: string): boolean {
  if (name === PASSWORD)
    return isQuoted && /^ (?:(?:for|of|on|to) [\w ]+ )?(?:is|was|to) .$|^. is the $/.test(gap) && !STATE.test(value);
  if (name === TOKEN) return isQuoted && strength === STRONG && /^[.(].*, ["']$/.test(gap);
  return name.kind === PASSWORD.kind && strength > PHRASE && /\w(?: \/ |:)$/.test(gap);
}

function isSecret(candidate: Candidate, name: SecretName, distance: Distance | undefined, gap: string): boolean {
  if (!distance || (looksLikeId(candidate.value) && !isIdTied(candidate, name, distance))) return false;
  return candidate.strength >= name[distance] || isSetOff(candidate, name, gap);
}

/** Whether it is a variable, a call, an amount, the name in a setting, or a name such as `reset-password-v2`. */
function isSomethingElse({ value, strength, isQuoted, after }: Candidate): boolean {
  if ((!isQuoted && looksLikeVariable(value)) || /^(?:[([]|:\/\/)/.test(after) || value.startsWith('//')) return true;
  if (/^\d+$/.test(value)) return /^ [a-z]+s\b/.test(after);
  if (value.endsWith('=') && value.length < 22) return /^[^\s,.;)"'`<]/.test(after);
  return (
    strength < STRONG &&
    /[\s_.-]/.test(value) &&
    mentionsIn(value).some(({ name }) => name === PASSWORD || name === TOKEN)
  );
}

function nameOf(candidate: Candidate): SecretName | undefined {
  const { strength, isQuoted, before, after } = candidate;
  if (strength < (isQuoted ? WORD : PHRASE) || isSomethingElse(candidate)) return undefined;
  const earlier = mentionsIn(before).findLast((mention) => {
    const gap = before.slice(mention.end);
    return isSecret(candidate, mention.name, distanceAfter(mention, gap), gap);
  });
  if (earlier || OTHER_THING.test(inLowerCase(before.slice(-30).replace(/\W+$/, '')))) return earlier?.name;
  return mentionsIn(after).find((mention) => {
    const gap = after.slice(0, mention.start);
    return isSecret(candidate, mention.name, distanceBefore(mention, gap, after.slice(mention.end)), gap);
  })?.name;
}

let clue: RegExp | undefined;

function kindOf(value: string, before: string, after: string): string | undefined {
  const isInPair = before.endsWith(' / ') && ACCOUNT.test(before) && /\d/.test(value) && strengthOf(value) >= PHRASE;
  if (isInPair || isPlainlyPassword(value)) return PASSWORD.kind;
  clue ??= new RegExp(anyName(), 'i');
  if (!clue.test(before) && !clue.test(after)) return undefined;
  const isQuoted = /["'`]$/.test(before) && after.startsWith(before.slice(-1));
  return nameOf({ value, strength: strengthOf(value), isQuoted, before, after })?.kind;
}

export function* findNearNames(text: string): Generator<Finding> {
  for (const { 0: match, index, groups: { run } = {} } of text.matchAll(CANDIDATE)) {
    // Most words stop here.
    if (run && run.length < 18 && !/\d|.[!@#$%^&*].|[-.].+[-.]./.test(run)) continue;
    const word = (run ?? match).replace(/^(?:\*\*|[.-]+)/, '');
    const start = index + match.length - word.length;
    const value = withoutClosers(word.replace(/\*\*\.?$|\?$/, ''));
    const end = start + value.length;
    const kind = kindOf(
      value,
      text.slice(Math.max(0, start - CHARS_BEFORE), start),
      text.slice(end, end + CHARS_AFTER),
    );
    if (kind) yield { kind, start, end };
  }
}
