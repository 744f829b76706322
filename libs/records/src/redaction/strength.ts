// The one measure of how much a value looks like a secret, whatever stands around it.

import { isLocation, isNotation, isPlaceholder, withoutTechnicalTerms } from './harmless';
import { noiseIn } from './noise';

/** A placeholder, a reference to a variable, a path or an address. */
const NONE = 0;
/** Any other text: `letmein`. */
export const WORD = 1;
/** Several words, or words and a number: `purple-monkey-42`. Slugs and host names look the same. */
export const PHRASE = 2;
/** Letters and digits run together: `hunter22`. So do product names. */
export const WEAK = 3;
/** What people make up to pass a password rule: `Marmalade!Fox42`, `m0nkeybread`. */
export const STRONG = 4;
/** Generated. */
export const RANDOM = 5;

/** The start of a longer value says enough. */
const MAX_LENGTH = 300;

const SYMBOL = /[!@#$%^&*~]/;
const INNER_SYMBOL = /\w[!@#$%^&*]+\w/;
/** `m0nkey`, `quiet4ever`. */
export const DIGIT_IN_WORD = /[A-Za-z]\d\d?(?:[a-z]{2}|[a-z][A-Z])/;
const HABITS = [
  DIGIT_IN_WORD,
  // Several numbers: `Adm1n123`.
  /\d[A-Za-z]+\d\d/,
  // A year, or counting: `Summer2024`, `Zaragoza.1987`, `admin123`.
  /[A-Z][a-z]{3,}[_.+-]?(?:19|20)\d\d|[a-z]{4}123/,
  // Two words, a capital and a number: `tinyWhale55`, `Tortuga_azul73`, `Blue-Heron-7`.
  /[A-Za-z][a-z]{2}[A-Z][a-z]{2,}[_.-]?\d\d|^[A-Z][a-z]+[_.+-][A-Za-z][a-z]{2,}[_.+-]?\d+$/,
];
/** `Shop/Prod-2024`. */
const WORDS_WITH_SLASH = /^(?=.*[a-z]{3})[\w.-]*\/[\w./-]*$/;
const LONG_PHRASE = /^(?=.{16})[a-z]{3,}(?:[-.][a-z]{3,}){2,}$|^[a-z]{18,}$/;
/** As Google and Apple make them for apps. */
const FOUR_GROUPS = /^[a-z]{4}([ -])[a-z]{4}\1[a-z]{4}\1[a-z]{4}$/;

const hasDigit = (value: string): boolean => /\d/.test(value);
export const hasBothCases = (value: string): boolean => /[a-z]/.test(value) && /[A-Z]/.test(value);
const mixesDigits = (value: string): boolean =>
  value.split(/[^A-Za-z\d]/).some((run) => run.length >= 6 && hasDigit(run) && /[A-Za-z]/.test(run));

/** The longer a value, the less noise it takes to rule out chance. */
function strengthByNoise(value: string): number {
  const { pairs, share } = noiseIn(value);
  const longestRun = Math.max(...value.split(/[^A-Za-z\d]/).map(({ length }) => length));
  if (/^[\da-f]{20,}$/i.test(value) && pairs > 0) return RANDOM;
  if (value.length >= 16 && pairs >= 10 && share >= (longestRun >= 20 ? 0.38 : 0.5)) return RANDOM;
  if (FOUR_GROUPS.test(value) && share > 0.15) return STRONG;
  if (pairs >= 8 && share >= 0.55) return hasBothCases(value) ? STRONG : WEAK;
  return NONE;
}

function strengthByHabit(value: string): number {
  if (value.length < 6) return /^\d{4,}$/.test(value) ? PHRASE : WORD;
  if (WORDS_WITH_SLASH.test(value)) return WORD;
  if (!/[A-Za-z]/.test(value)) return /^\d+$/.test(value) ? PHRASE : WORD;
  const hasSymbol = hasDigit(value) ? SYMBOL.test(value) : hasBothCases(value) && INNER_SYMBOL.test(value);
  if (hasSymbol || HABITS.some((habit) => habit.test(value))) return value.length >= 8 ? STRONG : WEAK;
  if (mixesDigits(value) || INNER_SYMBOL.test(value)) return WEAK;
  return hasDigit(value) || LONG_PHRASE.test(value) ? PHRASE : WORD;
}

/** Base64 starts as a path does, with small letters and a slash, about once in 500 keys. */
const isBase64Key = (value: string): boolean =>
  /^[A-Za-z\d+/]{32,}={0,2}$/.test(value) && hasBothCases(value) && noiseIn(value).share >= 0.55;

export function strengthOf(whole: string): number {
  const value = whole.slice(0, MAX_LENGTH);
  if (isPlaceholder(value) || !/[\p{L}\d]/u.test(value)) return NONE;
  if (isLocation(value) && !isBase64Key(value)) return NONE;
  if (isNotation(value) || (/\s/.test(value) && !FOUR_GROUPS.test(value))) return WORD;
  const plain = withoutTechnicalTerms(value);
  return Math.max(strengthByNoise(plain), strengthByHabit(plain));
}
