import { fieldsOf, type Found } from './documents';
import { type Match, type Matches, matchesOf } from './match';
import { MAX_QUERY_LENGTH, queryOf } from './query';
import { postingIn, type SearchIndex } from './segment';
import { termsOfWord, wordsOf } from './terms';

export interface Hit extends Found {
  score: number;
  /** The share of the query's idf weight that matched, from 0 to 1. */
  coverage: number;
  /** How many distinct terms matched. */
  matched: number;
}

/** The index holds no word order, so only the best hits are read for the query's phrases. */
const READ_FOR_PHRASES = 20;
const PHRASE_WEIGHT = 0.75;

/** Each two neighbouring words of the query, as `Docker Hub`, with what it adds to a record that has them together. */
function phrasesOf(text: string, terms: Matches['terms']): Map<string, number> {
  const weights = new Map(terms.map(({ term, weight }) => [term, weight]));
  const words = wordsOf(text.slice(0, MAX_QUERY_LENGTH)).map((word) => ({
    word: word.toLowerCase(),
    weight: weights.get(termsOfWord(word)[0] ?? '') ?? 0,
  }));
  return new Map(
    words.flatMap((second, at) => {
      const first = words[at - 1];
      if (!first?.weight || !second.weight) return [];
      return [[` ${first.word} ${second.word.replace(/s$/, '')}`, PHRASE_WEIGHT * (first.weight + second.weight)]];
    }),
  );
}

function withPhrases(hit: Hit, phrases: Map<string, number>): Hit {
  if (!phrases.size) return hit;
  const text = ` ${wordsOf(fieldsOf(hit.record).join('\n')).join(' ').toLowerCase()}`;
  return {
    ...hit,
    score: [...phrases].reduce((sum, [phrase, adds]) => sum + (text.includes(phrase) ? adds : 0), hit.score),
  };
}

/** The records of the best `matches`, each once, in their final order. */
function hitsOf(text: string, terms: Matches['terms'], matches: Iterable<Match>, limit: number): Hit[] {
  const weightOf = (some: typeof terms): number => some.reduce((sum, { weight }) => sum + weight, 0);
  const hits = new Map<string, Hit>();
  for (const { part, document, score } of matches) {
    if (hits.size >= Math.max(limit, READ_FOR_PHRASES)) break;
    const found = part.foundAt(document);
    if (hits.has(found.record.ref)) continue;
    const held = terms.filter((_, at) => part.lists[at] && postingIn(part.lists[at], document) !== undefined);
    hits.set(found.record.ref, { ...found, score, coverage: weightOf(held) / weightOf(terms), matched: held.length });
  }
  const phrases = hits.size > 1 ? phrasesOf(text, terms) : new Map<string, number>();
  return [...hits.values()]
    .map((hit, at) => (at < READ_FOR_PHRASES ? withPhrases(hit, phrases) : hit))
    .sort((a, b) => b.score - a.score)
    .slice(0, limit);
}

/** The best records for a query, each once. */
export function rank(index: SearchIndex, query: string, limit: number, now: number): Hit[] {
  const { terms, bestFirst } = matchesOf(index, queryOf(query), now);
  return hitsOf(query, terms, bestFirst, limit);
}
