// A search always has a best hit. Automatic recall shows a record only if its match is also strong enough.
import type { MemoryRecord } from '@issueops/records';
import { queryOf, type QueryTerm } from '../search/query';
import { Scores } from '../search/scores';
import { PROMINENCE, type SearchIndex } from '../search/segment';
import { isUnspaced } from '../search/terms';

/** The strength that a record needs. A briefing is read once and has room, so it takes a weaker match. */
export const MIN_STRENGTH = { prompt: 0.45, briefing: 0.32 } as const;
/** Words below this rarity are skipped: they match many records and say little about any. */
const MIN_RARITY = 0.2;
const GENERAL_WORD = 0.4;
/** The weight of a word that a rejected option capitalises, but that the text does not write as a name. */
const CAPITALISED_WORD = 0.75;
/** The weight of a bigram, since a word of a script with no spaces gives several. */
const PAIR_OF_CHARACTERS = 0.5;
/**
 * A rejected option's name has the weight `worth`, or the strength `sure` if at most `documents` records contain it.
 */
const REJECTED = { worth: 1.7, documents: 3, sure: 5 };

/** From 0 to 1. A small log is taken to be a little larger, since every word in it is rare. */
function rarity(documents: number, size: number): number {
  const surprise = (among: number, all: number): number => Math.log((all + 60) / (among + 1));
  return surprise(documents, size) / surprise(1, Math.max(size, 300));
}

const wordsIn = ({ term }: QueryTerm): number => (isUnspaced(term) ? PAIR_OF_CHARACTERS : 1);

/** What a term adds to a document's strength at each level of prominence. */
function strengthsOf(term: QueryTerm, documents: number, size: number): number[] {
  const full = (term.kind === 'general' ? GENERAL_WORD : wordsIn(term)) * rarity(documents, size);
  const strengths = Array.from({ length: PROMINENCE.max + 1 }, (_, level) => (full * level) / PROMINENCE.max);
  // Two Han or Hangul characters that are in a tag are most likely a word.
  if (term.term >= '\u3400') strengths[PROMINENCE.max] = full / PAIR_OF_CHARACTERS;
  const central = strengths[PROMINENCE.max] ?? 0;
  if (term.kind === 'general' || wordsIn(term) < 1) return [...strengths, central, central];
  const rejected = documents <= REJECTED.documents ? REJECTED.sure : full * REJECTED.worth;
  return [...strengths, term.isName ? rejected : full * CAPITALISED_WORD, rejected];
}

interface Wanted {
  minStrength: number;
  limit: number;
  isWanted: (record: MemoryRecord) => boolean;
}

/** The records that bear on a text that states a task, the strongest first. */
export function bearingOn(
  index: SearchIndex,
  text: string,
  { minStrength, limit, isWanted }: Wanted,
  now: number,
): MemoryRecord[] {
  const query = queryOf(text, ({ term, kind }) => kind !== 'filler' && !/^(?:\w|v?\d+)$/.test(term));
  if (!query.some(({ kind }) => kind === 'topical')) return [];
  const scores = new Scores(index);
  for (const term of query) {
    const documents = scores.count(term.term);
    if (documents && rarity(documents, scores.size) >= MIN_RARITY)
      scores.add(term.term, PROMINENCE.shift, strengthsOf(term, documents, scores.size));
  }
  // A longer text shares more words by chance, so it needs more.
  const needed = minStrength * (2 + query.reduce((sum, term) => sum + wordsIn(term), 0)) ** 0.3;
  const records = new Map<string, MemoryRecord>();
  for (const match of scores.bestFirst(now, needed)) {
    const { record } = match.found();
    if (isWanted(record) && records.set(record.ref, record).size === limit) break;
  }
  return [...records.values()];
}
