import { derivedId } from './identity';
import { redact } from './redaction/redact';
import { oneLine } from './text';

const MAX_WORDS = 6;
const MAX_LENGTH = 48;
const HASH_LENGTH = 8;

/** Latin letters that Unicode does not split into a base and an accent. */
const FOLDED: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', đ: 'd', ð: 'd', þ: 'th', ł: 'l', ı: 'i' };

export function slugify(text: string): string {
  // Once lower-cased and hyphenated, a secret would get past every later redaction.
  const plain = redact(text)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[ßæœøđðþłı]/g, (letter) => FOLDED[letter] ?? letter);
  const words = (plain.match(/[a-z0-9]+/g) ?? []).slice(0, MAX_WORDS);
  const isDescriptive =
    /[a-z].*[a-z].*[a-z]/.test(words.join('').slice(0, MAX_LENGTH)) && !/(?![a-z])\p{L}/u.test(plain);
  if (isDescriptive) return joinWithin(words, MAX_LENGTH);
  const stem = joinWithin(words, MAX_LENGTH - HASH_LENGTH - 1) || 'record';
  return `${stem}-${derivedId(oneLine(text).normalize('NFC')).slice(0, HASH_LENGTH)}`;
}

function joinWithin(words: string[], max: number): string {
  const slug = words.join('-');
  if (slug.length <= max) return slug;
  const lastBreak = slug.lastIndexOf('-', max);
  return slug.slice(0, lastBreak > 0 ? lastBreak : max);
}
