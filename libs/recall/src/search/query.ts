import { isFiller, isGeneral } from './common-words';
import { termsWithWords } from './terms';

export interface QueryTerm {
  term: string;
  /** `filler` says nothing of the subject, and `general` is about almost any software. */
  kind: 'filler' | 'general' | 'topical';
  /** It is written as a name, as `Go` is in the middle of a sentence. */
  isName: boolean;
}

const MAX_TERMS = 64;
export const MAX_QUERY_LENGTH = 10_000;

const NAME = /(?<=[a-z,] )[A-Z][a-z]\w*|\b\w{1,40}(?=\.js\b)/g;

/** The first distinct terms of a text that pass `isWanted`. */
export function queryOf(whole: string, isWanted: (term: QueryTerm) => boolean = () => true): QueryTerm[] {
  const text = whole.slice(0, MAX_QUERY_LENGTH);
  const names = new Set(text.match(NAME));
  return [...termsWithWords(text)]
    .map(([term, word]): QueryTerm => {
      const isName = names.has(word);
      if (isGeneral(word) || isGeneral(term)) return { term, isName, kind: 'general' };
      return { term, isName, kind: !isName && (isFiller(word) || isFiller(term)) ? 'filler' : 'topical' };
    })
    .filter(isWanted)
    .slice(0, MAX_TERMS);
}
