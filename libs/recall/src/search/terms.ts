import { stem } from 'porter2';

/** The last line is what remains of contractions, which split at the apostrophe. */
const STOP_WORDS = `a an the this that these those some any each every all both either neither other another such
i me my we us our ours you your he him his she her it its they them their there here itself ourselves themselves
am is are was were be been being do does did doing done have has had having can cannot could may might must shall should
will would what which who whom whose when where why how whether and or but nor so if then than because as while though
although of in on at to from by for with without about into onto over under between through during within via per up
out off no not very too also just only still ever even really much many more most again rather instead
s t d m ll re ve don doesn didn isn aren wasn weren hasn haven hadn won wouldn shouldn couldn`;

/** Scripts that are indexed by bigrams, since spaces do not separate their words. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー`;
const MAX_WORD_LENGTH = 64;

let stopWords: Set<string> | undefined;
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
  const stops = (stopWords ??= new Set(STOP_WORDS.split(/\s+/)));
  const plain = word
    .slice(0, MAX_WORD_LENGTH)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/([A-Z]{2})s$/, '$1');
  const parts = plain.split(/_+|(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/).filter(Boolean);
  return (parts.length > 1 ? [parts.join(''), ...parts] : parts)
    .map((part) => part.toLowerCase())
    .filter((part) => !stops.has(part))
    .map((part) => stem(part));
}

const isUnspaced = (word: string): boolean => word.charCodeAt(0) > 127 && unicode().unspaced.test(word);
const bigrams = (letters: string[]): string[] => letters.slice(1).map((letter, at) => `${letters[at]}${letter}`);

/** The terms under which a word is indexed. */
export function termsOfWord(word: string): string[] {
  if (!isUnspaced(word)) return spacedTerms(word);
  const letters = [...word];
  // One Han character or Hangul syllable can be a word.
  return [...bigrams(letters), ...letters.filter((letter) => letter >= '\u3400')];
}

/** The distinct terms of a query. Hiragana alone is mostly grammar, so it counts only when there is nothing else. */
export function queryTerms(query: string): string[] {
  const terms = wordsOf(query).flatMap((word) => {
    if (!isUnspaced(word)) return spacedTerms(word);
    const letters = [...word];
    return letters.length > 1 ? bigrams(letters) : letters;
  });
  const distinctive = terms.filter((term) => !/^[\u3041-\u309f]+$/.test(term));
  return [...new Set(distinctive.length ? distinctive : terms)];
}
