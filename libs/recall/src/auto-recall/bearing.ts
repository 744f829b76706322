// A search always has a best hit. What comes unasked must also show that it bears on the text, or stay away.
import { type Match, matchesOf } from '../search/match';
import { queryOf, type QueryTerm } from '../search/query';
import { type Hit, hitsOf } from '../search/rank';
import { FIELDS, postingIn, postingsOf, ROW, type SearchIndex } from '../search/segment';
import { isUnspaced } from '../search/terms';

/** The strength that a record needs. A briefing is read once and has room, so it takes a weaker match. */
export const MIN_STRENGTH = { prompt: 0.48, briefing: 0.33 } as const;
const MAX_CANDIDATES = 100;
/** A word counts in full in a field of up to this many terms, and less in a longer one. A cue always counts in full. */
const FULL_UP_TO = [3, 5, 2, Infinity];
const GENERAL_WORD = 0.4;
/** A word of a script with no spaces gives several terms. */
const PAIR_OF_CHARACTERS = 0.5;
/** How rare a rejected option's name must be to bring its record by itself. */
const RARE_NAME = 0.55;

/** From 0 to 1. A small log is taken to be a little larger, since every word in it is rare. */
function rarity(documents: number, size: number): number {
  const surprise = (among: number, all: number): number => Math.log((all + 60) / (among + 1));
  return surprise(documents, size) / surprise(1, Math.max(size, 300));
}

const worthOf = ({ term, kind }: QueryTerm): number =>
  kind === 'general' ? GENERAL_WORD : isUnspaced(term) ? PAIR_OF_CHARACTERS : 1;

/** How central a term is to a document, from 0 to 1. */
function prominence({ part, document }: Match, posting = 0): number {
  const inField = ({ shift, max }: (typeof FIELDS)[number], field: number): number =>
    (posting >>> shift) & max ? (FULL_UP_TO[field] ?? 0) / (part.table[document * ROW.width + field] ?? 1) : 0;
  return posting && Math.sqrt(Math.min(1, Math.max(...FIELDS.map(inField))));
}

/** The records that bear on a text that states a task, in the order of a search. */
export function bearingOn(index: SearchIndex, text: string, minStrength: number, limit: number, now: number): Hit[] {
  const query = queryOf(text, ({ term, kind }) => kind !== 'filler' && !/^(?:\w|v?\d+)$/.test(term));
  if (!query.some(({ kind }) => kind === 'telling')) return [];
  const { terms, size, bestFirst } = matchesOf(index, query, now);
  // A longer text shares more words by chance, so it needs more.
  const needed = minStrength * (2 + query.reduce((sum, term) => sum + worthOf(term), 0)) ** 0.3;
  const known = terms.flatMap((term, at) =>
    term.documents ? { ...term, at, rarity: rarity(term.documents, size) } : [],
  );

  const bears = (match: Match): boolean => {
    const { part, document, factor } = match;
    let strength = 0;
    for (const term of known) {
      const share = prominence(match, postingIn(part.lists[term.at] ?? new Uint32Array(), document));
      strength += worthOf(term) * term.rarity * share;
      const mayBeRejected = share === 1 && worthOf(term) === 1 && term.rarity >= RARE_NAME;
      if (mayBeRejected && postingIn(postingsOf(part.segment, `rejects ${term.term}`), document) !== undefined)
        return true;
    }
    return strength * factor >= needed;
  };
  const bearing: Match[] = [];
  let tried = 0;
  for (const match of bestFirst) {
    if (bears(match)) bearing.push(match);
    if (++tried === MAX_CANDIDATES || bearing.length === limit) break;
  }
  return hitsOf(text, terms, bearing, limit);
}
