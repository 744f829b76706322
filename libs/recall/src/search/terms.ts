import { stem } from 'porter2';
import { isStopWord } from './common-words';

/** Scripts that are indexed by bigrams, since spaces do not separate their words. */
export const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー`;
const MAX_WORD_LENGTH = 64;

let patterns: { word: RegExp; unspaced: RegExp } | undefined;

// Unicode classes take milliseconds to compile, so plain ASCII text skips them.
const isAscii = (text: string): boolean => !/[^\s!-~]/.test(text);
const unicode = (): NonNullable<typeof patterns> =>
  (patterns ??= {
    word: new RegExp(String.raw`[${UNSPACED}]{1,4096}|(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}_]){1,4096}`, 'gu'),
    unspaced: new RegExp(`^[${UNSPACED}]`, 'u'),
  });

export function wordsOf(text: string): string[] {
  return (isAscii(text) ? text.match(/\w+/g) : text.normalize('NFKC').match(unicode().word)) ?? [];
}

/** A word as a whole, and its parts if it is an identifier: `HTTPServer` is also `http` and `server`. */
function spacedTerms(word: string): string[] {
  const plain = word
    .slice(0, MAX_WORD_LENGTH)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/([A-Z]{2})s$/, '$1');
  const parts = plain.split(/_+|(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/).filter(Boolean);
  return (parts.length > 1 ? [parts.join(''), ...parts] : parts)
    .map((part) => part.toLowerCase())
    .filter((part) => !isStopWord(part))
    .map((part) => stem(part));
}

export const isUnspaced = (word: string): boolean => word.charCodeAt(0) > 127 && unicode().unspaced.test(word);
const bigrams = (letters: string[]): string[] => letters.slice(1).map((letter, at) => `${letters[at]}${letter}`);

/** The terms under which a word is indexed. */
export function termsOfWord(word: string): string[] {
  if (!isUnspaced(word)) return spacedTerms(word);
  const letters = [...word];
  // One Han character or Hangul syllable can be a word.
  return [...bigrams(letters), ...letters.filter((letter) => letter >= '\u3400')];
}

/**
 * The distinct terms of a query, each with the word that it comes from. Hiragana alone is mostly grammar, so it counts
 * only when there is nothing else.
 */
export function termsWithWords(query: string): Map<string, string> {
  const terms = [...new Set(wordsOf(query))].flatMap((word) => {
    const letters = isUnspaced(word) ? [...word] : null;
    const own = letters ? (letters.length > 1 ? bigrams(letters) : letters) : spacedTerms(word);
    return own.map((term) => [term, word] as const);
  });
  const distinctive = terms.filter(([term]) => !/^[\u3041-\u309f]+$/.test(term));
  return new Map(distinctive.length ? distinctive : terms);
}

export const queryTerms = (query: string): string[] => [...termsWithWords(query).keys()];
