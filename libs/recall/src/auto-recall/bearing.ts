// A search always has a best hit. What comes unasked must also show that it bears on the text, or stay away.
import type { MemoryRecord } from '@issueops/records';
import { type Match, type Matches, matchesOf } from '../search/match';
import { queryOf, type QueryTerm } from '../search/query';
import { FIELDS, postingIn, postingsOf, ROW, type SearchIndex } from '../search/segment';
import { isUnspaced } from '../search/terms';

/** The strength that a record needs. A briefing is read once and has room, so it takes a weaker match. */
export const MIN_STRENGTH = { prompt: 0.45, briefing: 0.32 } as const;
const MAX_CANDIDATES = 100;
/** A word counts in full in a field of up to this many terms, and less in a longer one. A cue always counts in full. */
const FULL_UP_TO = [2, 4, 4, Infinity];
const GENERAL_WORD = 0.4;
/** A word of a script with no spaces gives several terms. */
const PAIR_OF_CHARACTERS = 0.5;
/** The name of a rejected option counts for more, and is enough by itself if no more than `documents` have it. */
const REJECTED = { worth: 1.7, documents: 3 };

/** From 0 to 1. A small log is taken to be a little larger, since every word in it is rare. */
function rarity(documents: number, size: number): number {
  const surprise = (among: number, all: number): number => Math.log((all + 60) / (among + 1));
  return surprise(documents, size) / surprise(1, Math.max(size, 300));
}

const wordsIn = ({ term }: QueryTerm): number => (isUnspaced(term) ? PAIR_OF_CHARACTERS : 1);

/** How central a term is to a document, from 0 to 1. */
function prominence({ part, document }: Match, posting = 0): number {
  const inField = ({ shift, max }: (typeof FIELDS)[number], field: number): number =>
    (posting >>> shift) & max ? (FULL_UP_TO[field] ?? 0) / (part.table[document * ROW.width + field] ?? 1) : 0;
  return posting && Math.sqrt(Math.min(1, Math.max(...FIELDS.map(inField))));
}

type KnownTerm = Matches['terms'][number] & { at: number; rarity: number };

/** How much of the text's subject a document shares. */
function strengthOf(match: Match, terms: KnownTerm[]): number {
  const { part, document, factor } = match;
  let strength = 0;
  for (const term of terms) {
    const share = prominence(match, postingIn(part.lists[term.at] ?? new Uint32Array(), document));
    const isRejected =
      share === 1 &&
      term.kind === 'telling' &&
      postingIn(postingsOf(part.segment, `rejects ${term.term}`), document) !== undefined;
    if (isRejected && wordsIn(term) === 1 && term.documents <= REJECTED.documents) return Number.MAX_VALUE;
    const worth = isRejected ? REJECTED.worth : term.kind === 'general' ? GENERAL_WORD : 1;
    strength += worth * wordsIn(term) * term.rarity * share;
  }
  return strength * factor;
}

/** Of the best matches for a text that states a task, those that bear on it, the strongest first. */
export function bearingOn(
  index: SearchIndex,
  text: string,
  minStrength: number,
  limit: number,
  now: number,
): MemoryRecord[] {
  const query = queryOf(text, ({ term, kind }) => kind !== 'filler' && !/^(?:\w|v?\d+)$/.test(term));
  if (!query.some(({ kind }) => kind === 'telling')) return [];
  const { terms, size, bestFirst } = matchesOf(index, query, now);
  const known = terms.flatMap((term, at) =>
    term.documents ? { ...term, at, rarity: rarity(term.documents, size) } : [],
  );
  // A longer text shares more words by chance, so it needs more.
  const needed = minStrength * (2 + query.reduce((sum, term) => sum + wordsIn(term), 0)) ** 0.3;
  const judged: { match: Match; strength: number }[] = [];
  for (const match of bestFirst)
    if (judged.push({ match, strength: strengthOf(match, known) }) === MAX_CANDIDATES) break;
  return judged
    .filter(({ strength }) => strength >= needed)
    .sort((a, b) => b.strength - a.strength)
    .slice(0, limit)
    .map(({ match }) => match.part.foundAt(match.document).record);
}
