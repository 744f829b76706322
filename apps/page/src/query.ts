import { queryTerms } from '@issueops/recall';

/** What was typed in the search box. */
export interface Query {
  text: string;
  /** What the ranking looks for. */
  terms: Set<string>;
  /** The words as typed, to be found anywhere in a record. The last one may be half written. */
  fragments: string[];
}

const SURROUNDING_PUNCTUATION = /^["'`“‘„«「([¿¡]+|["'`”’»」)\]?!.,;:。、]+$/g;

/** Without case or accents. */
export const simplified = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();

export function parseQuery(text: string): Query {
  const words = text
    .normalize('NFKC')
    .split(/\s+/)
    .map((word) => word.replace(SURROUNDING_PUNCTUATION, '') || word)
    .filter(Boolean);
  // Words such as "why" and "the" count only when there is nothing else.
  const topical = words.filter((word) => queryTerms(word).length > 0);
  return { text, terms: new Set(queryTerms(text)), fragments: (topical.length ? topical : words).map(simplified) };
}
