// Values so like a secret that they need no name tied to them.

import { looksLikeId } from './harmless';
import { HEX_KEY, PASSWORD, type SecretName, TOKEN } from './names';
import { noiseIn } from './noise';
import { DIGIT_IN_WORD, hasBothCases, PHRASE, RANDOM, STRONG } from './strength';
import type { Candidate } from './value';

/** One word with a symbol in it, and none of the punctuation of code. */
const WORD_WITH_SYMBOL = /^(?=.*[!@#$%&*])(?=.*[a-z]{2})[A-Za-z][\w!@#$%&*-]{8,40}$/;
/** `Sheet1!B2`, `Outer$Inner2` and `React@18` have none of these. */
const SYMBOL_HABITS = [
  // `Praha2024!`, `Toner4Days!`, `Sunflower7!`.
  /(?:\d{3}|\d[A-Z][a-z]+|^[A-Z][a-z]{7,}\d+)!+$/,
  // `Liuwei@0917`, `Invoice#2025`.
  /[a-z](?:[@!$*]\d{3,4}|#20[12]\d)$/,
  // `Velvet!Moose7`, `Maple$Street14`.
  /[a-z][!#&*][A-Z][a-z]+\d|[a-z][!@$&*][A-Za-z]{3,}\d\d/,
];

/** Put together as no name, address or reference is. */
function meetsPasswordRule(value: string): boolean {
  if (!WORD_WITH_SYMBOL.test(value)) return false;
  if (!hasBothCases(value)) return DIGIT_IN_WORD.test(value) && !value.includes('@');
  return DIGIT_IN_WORD.test(value) || SYMBOL_HABITS.some((habit) => habit.test(value));
}

const VOWELS: Record<string, string> = { 0: 'o', 1: 'i', 3: 'e', 4: 'a' };
const DIGIT_FOR_VOWEL = /(?<=[A-Za-z])[0134](?=[a-z])/g;

/** `bu1ldM4ster`, `Passw0rd`. One digit among small letters is as often a product, such as `log4net`. */
function hasDigitsForVowels(value: string): boolean {
  const count = value.match(DIGIT_FOR_VOWEL)?.length ?? 0;
  if (!/^\w{8,24}$/.test(value) || count < (hasBothCases(value) ? 1 : 2)) return false;
  return noiseIn(value.replace(DIGIT_FOR_VOWEL, (digit) => VOWELS[digit] ?? '')).share < 0.3;
}

/** Generated ids are mostly shorter. */
const LONG_KEY = /^[\w+/-]{29,}={0,2}$/;

/** The first half of "admin / X" or `admin:X`. */
const ACCOUNT = /(?:\b(?:admin|root|demo|guest|(?:test|qa)\w*)|@[\w.-]+\.[a-z]+)(?: \/ |[:/])$/;
/** After a one-letter flag, or in quotes in a call: `-k X`, `Client("X"`, `init(sid, "X"`. */
const ARGUMENT = /(?:(?<!grep) -[a-zA-Z] ["']?|[\w)]\((?:[^()\n]{1,80}, ?)?b?["'])$/;
/** Calls that are given ids, hashes and encoded text. */
const LOOK_UP = /hash|md5|sha\d|digest|checksum|assert|expect|decode|public|(?:id|get|find|atob)\(/i;

/** A word with a digit and a symbol, or with a digit after a flag, a quote or an account. */
const CLUE =
  /[!@#$%&*](?:(?<=\d[\w-]{0,40}.)|(?<=\w.)[\w-]{0,40}\d)|(?:-\w |["']|\/ |\w:|admin\/|root\/)[\w+/.-]{0,40}?[A-Za-z][_.-]?\d/;

/** A quick test that spares most text the measure. */
export const mayHoldUnnamed = (text: string): boolean => CLUE.test(text);

function followsAccount({ value, before }: Candidate, strength: number): boolean {
  const needed = before.endsWith(' / ') ? PHRASE : STRONG;
  return strength >= needed && /\d/.test(value) && !looksLikeId(value) && ACCOUNT.test(before);
}

/** What a value is taken for when no name is tied to it. */
export function nameByItself(candidate: Candidate, strength: number): SecretName | undefined {
  const { value, before } = candidate;
  if (followsAccount(candidate, strength) || (strength >= STRONG && meetsPasswordRule(value))) return PASSWORD;
  if (strength < STRONG || !ARGUMENT.test(before) || LOOK_UP.test(before.slice(-60))) return undefined;
  if (HEX_KEY.test(value)) return /["']$/.test(before) ? TOKEN : undefined;
  if (strength === RANDOM && LONG_KEY.test(value) && !looksLikeId(value)) return TOKEN;
  return hasDigitsForVowels(value) ? PASSWORD : undefined;
}
