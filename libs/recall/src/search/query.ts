import { isFiller, isGeneral } from './common-words';
import { termsWithWords } from './terms';

export interface QueryTerm {
  term: string;
  /** `filler` says nothing of the subject, and `general` is about almost any software. */
  kind: 'filler' | 'general' | 'telling';
}

const MAX_TERMS = 64;
export const MAX_QUERY_LENGTH = 10_000;

function kindOf(...forms: string[]): QueryTerm['kind'] {
  if (forms.some(isGeneral)) return 'general';
  return forms.some(isFiller) ? 'filler' : 'telling';
}

/** The first distinct terms of a text that pass `isWanted`. */
export const queryOf = (text: string, isWanted: (term: QueryTerm) => boolean = () => true): QueryTerm[] =>
  [...termsWithWords(text.slice(0, MAX_QUERY_LENGTH))]
    .map(([term, word]) => ({ term, kind: kindOf(word, term) }))
    .filter(isWanted)
    .slice(0, MAX_TERMS);
