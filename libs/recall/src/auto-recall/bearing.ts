// A search always has a best hit. What comes unasked must also show that it bears on the text, or stay away.
import { type Match, matchesOf } from '../search/match';
import { queryOf, type QueryTerm } from '../search/query';
import { type Hit, hitsOf } from '../search/rank';
import { FIELDS, postingIn, postingsOf, ROW, type SearchIndex } from '../search/segment';
import { isUnspaced } from '../search/terms';

/** The strength that a record needs. A briefing is read once and has room, so it takes a weaker match. */
export const MIN_STRENGTH = { prompt: 0.42, briefing: 0.32 } as const;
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

/** The records that bear on a text that states a task: those that reject what it names, then in the order of a search. */
export function bearingOn(index: SearchIndex, text: string, minStrength: number, limit: number, now: number): Hit[] {
  const query = queryOf(text, ({ term, kind }) => kind !== 'filler' && !/^(?:\w|v?\d+)$/.test(term));
  if (!query.some(({ kind }) => kind === 'telling')) return [];
  const { terms, size, bestFirst } = matchesOf(index, query, now);
  // A longer text shares more words by chance, so it needs more.
  const needed = minStrength * (2 + query.reduce((sum, term) => sum + wordsIn(term), 0)) ** 0.3;
  const known = terms.flatMap((term, at) =>
    term.documents ? { ...term, at, rarity: rarity(term.documents, size) } : [],
  );

  const judge = (match: Match): 'rejects' | 'bears' | null => {
    const { part, document, factor } = match;
    let [strength, rejects] = [0, false];
    for (const term of known) {
      const share = prominence(match, postingIn(part.lists[term.at] ?? new Uint32Array(), document));
      const isRejected =
        share === 1 &&
        term.kind === 'telling' &&
        postingIn(postingsOf(part.segment, `rejects ${term.term}`), document) !== undefined;
      if (isRejected && wordsIn(term) === 1 && term.documents <= REJECTED.documents) return 'rejects';
      rejects ||= isRejected;
      strength +=
        wordsIn(term) *
        term.rarity *
        share *
        (isRejected ? REJECTED.worth : term.kind === 'general' ? GENERAL_WORD : 1);
    }
    return strength * factor < needed ? null : rejects ? 'rejects' : 'bears';
  };
  const found: Record<'rejects' | 'bears', Match[]> = { rejects: [], bears: [] };
  let tried = 0;
  for (const match of bestFirst) {
    const verdict = judge(match);
    if (verdict) found[verdict].push(match);
    if (++tried === MAX_CANDIDATES) break;
  }
  return [found.rejects, found.bears]
    .flatMap((some) => hitsOf(text, terms, some.slice(0, limit), limit))
    .slice(0, limit);
}
