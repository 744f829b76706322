import { fieldsOf, type Found } from './documents';
import { MAX_QUERY_LENGTH, queryOf } from './query';
import { Scores } from './scores';
import { IMPACT, type SearchIndex } from './segment';
import { termsOfWord, wordsOf } from './terms';

export interface Hit extends Found {
  score: number;
  /** The share of the query's idf weight that matched, from 0 to 1. */
  coverage: number;
  /** How many distinct terms matched. */
  matched: number;
}

/** A common word can be rare in the records by chance. */
const COMMON_WORD_WEIGHT = 0.7;
/** The index holds no word order, so only the best hits are read for the query's phrases. */
const READ_FOR_PHRASES = 20;
const PHRASE_WEIGHT = 0.3;

/** Each two neighbouring words of the query, as `Docker Hub`, with what it adds to a record that has them together. */
function phrasesOf(text: string, weights: Map<string, number>): Map<string, number> {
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
  const text = ` ${fieldsOf(hit.record)
    .join(' ')
    .toLowerCase()
    .replace(/[^\w\xc0-\u1fff]+/g, ' ')}`;
  return {
    ...hit,
    score: [...phrases].reduce((sum, [phrase, adds]) => sum + (text.includes(phrase) ? adds : 0), hit.score),
  };
}

/** The best records for a query, each once. */
export function rank(index: SearchIndex, query: string, limit: number, now: number): Hit[] {
  const scores = new Scores(index);
  const weights = new Map<string, number>();
  for (const { term, kind } of queryOf(query)) {
    const documents = scores.count(term);
    const idf = Math.log(1 + (scores.size - documents + 0.5) / (documents + 0.5));
    const weight = kind === 'topical' ? idf : idf * COMMON_WORD_WEIGHT;
    weights.set(term, weight);
    if (documents)
      scores.add(
        term,
        IMPACT.shift,
        Array.from({ length: IMPACT.max + 1 }, (_, level) => (weight * level) / IMPACT.max),
      );
  }

  const weightOf = (terms: string[]): number => terms.reduce((sum, term) => sum + (weights.get(term) ?? 0), 0);
  const terms = [...weights.keys()];
  const hits = new Map<string, Hit>();
  for (const match of scores.bestFirst(now)) {
    if (hits.size >= Math.max(limit, READ_FOR_PHRASES)) break;
    const [found, held] = [match.found(), terms.filter(match.holds)];
    if (hits.has(found.record.ref)) continue;
    hits.set(found.record.ref, {
      ...found,
      score: match.score,
      coverage: weightOf(held) / weightOf(terms),
      matched: held.length,
    });
  }
  const phrases = phrasesOf(query, weights);
  return [...hits.values()]
    .map((hit, at) => (at < READ_FOR_PHRASES ? withPhrases(hit, phrases) : hit))
    .sort((a, b) => b.score - a.score)
    .slice(0, limit);
}
