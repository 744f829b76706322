import { type Kind, KINDS } from '@issueops/records';
import { bestFirst } from './best-first';
import type { Found } from './documents';
import type { QueryTerm } from './query';
import {
  averageLengths,
  DAY_MS,
  DOCUMENT_MASK,
  FIELDS,
  postingsOf,
  ROW,
  type SearchIndex,
  type Segment,
  STANDING,
  tableOf,
} from './segment';

/** A document that holds some of the query's terms. */
export interface Match {
  part: Part;
  document: number;
  score: number;
  /** What its age and status leave of its score, from 0 to 1. */
  factor: number;
}

export interface Matches {
  /** `documents` is how many hold the term, and `weight` what it adds to a score. */
  terms: (QueryTerm & { documents: number; weight: number })[];
  /** How many documents there are in all. */
  size: number;
  bestFirst: Generator<Match>;
}

// BM25F: a term's counts are weighted and normalised by field, summed, and only then saturated.
const WEIGHTS = { name: 3, statement: 1.5, cues: 3 };
const K1 = 1.5;
const B = 0.75;
/** A common word can be rare in the records by chance. */
const COMMON_WORD_WEIGHT = 0.7;

/** In days. Decisions and directives apply until someone ends them, so they do not decay. */
const HALF_LIFE: Record<Kind, number> = {
  decision: Infinity,
  directive: Infinity,
  pattern: 730,
  learning: 365,
  fix: 365,
  task: 180,
  blocker: 90,
  observation: 60,
  handoff: 30,
};
/** Age costs at most half the score, so that an old, relevant note beats a new, irrelevant one. */
const decay = (days: number, halfLife: number): number => 0.5 + 0.5 * 2 ** (-Math.max(0, days) / halfLife);
/** A superseded or retired record ranks just below an equal active one, since it may still answer "why not?". */
const INACTIVE_FACTOR = 0.9;

/** A segment, ready for one query. */
interface Part {
  segment: Segment;
  foundAt: (document: number) => Found;
  table: Uint32Array;
  /** The postings of each of the query's terms. */
  lists: Uint32Array[];
  /** The position of its first document in the whole index. */
  first: number;
}

/** The only loop over every match. A hook runs it before V8 has optimized it, so it reads only local constants. */
function addTerm(scores: Float64Array, list: Uint32Array, idf: number, table: Uint32Array, averages: number[]): void {
  const [
    { shift: nameShift, max: nameMax },
    { shift: leadShift, max: leadMax },
    { shift: restShift },
    { shift: cueShift },
  ] = FIELDS;
  const [nameSlope = 0, leadSlope = 0, restSlope = 0, cueSlope = 0] = averages.map((average) => B / average);
  const { name: nameWeight, statement: leadWeight, cues: cueWeight } = WEIGHTS;
  const { width } = ROW;
  const [flat, k1, mask] = [1 - B, K1, DOCUMENT_MASK];
  for (let at = 0, end = list.length; at < end; at++) {
    const posting = list[at] ?? 0;
    const document = posting & mask;
    const row = document * width;
    const frequency =
      (nameWeight * ((posting >>> nameShift) & nameMax)) / (flat + nameSlope * (table[row] ?? 0)) +
      (leadWeight * ((posting >>> leadShift) & leadMax)) / (flat + leadSlope * (table[row + 1] ?? 0)) +
      (posting >>> restShift) / (flat + restSlope * (table[row + 2] ?? 0)) +
      (cueWeight * ((posting >>> cueShift) & 1)) / (flat + cueSlope * (table[row + 3] ?? 0));
    scores[document] = (scores[document] ?? 0) + (idf * frequency * (k1 + 1)) / (frequency + k1);
  }
}

/** What a document's score is multiplied by, for its age and status. */
function scoreFactor(table: Uint32Array, document: number, today: number): number {
  const cell = (column: number): number => table[document * ROW.width + column] ?? 0;
  const factor = decay(today - cell(ROW.day), HALF_LIFE[KINDS[cell(ROW.kind)] ?? 'decision']);
  return cell(ROW.standing) === STANDING.active ? factor : factor * INACTIVE_FACTOR;
}

const sum = (numbers: number[]): number => numbers.reduce((all, each) => all + each, 0);

/** Scores every document for a query. */
export function matchesOf(index: SearchIndex, query: QueryTerm[], now: number): Matches {
  let positions = 0;
  const parts = index.parts.map(({ segment, outdated, foundAt }): Part => {
    const isCurrent = (posting: number): boolean => !outdated.has(posting & DOCUMENT_MASK);
    const lists = query
      .map(({ term }) => postingsOf(segment, term))
      .map((all) => (outdated.size ? all.filter(isCurrent) : all));
    const [table, first] = [tableOf(segment), positions];
    positions += table.length / ROW.width;
    return { segment, foundAt, table, lists, first };
  });
  const size = positions - sum(index.parts.map(({ outdated }) => outdated.size));
  const terms = query.map((term, at) => {
    const documents = sum(parts.map(({ lists }) => lists[at]?.length ?? 0));
    const idf = Math.log(1 + (size - documents + 0.5) / (documents + 0.5));
    return { ...term, documents, weight: term.kind === 'telling' ? idf : idf * COMMON_WORD_WEIGHT };
  });

  const averages = averageLengths(index);
  const scores = new Float64Array(positions);
  for (const { table, lists, first } of parts)
    for (const [at, list] of lists.entries())
      if (list.length) addTerm(scores.subarray(first), list, terms[at]?.weight ?? 0, table, averages);

  const adjust = (position: number, score: number): Match => {
    const part = parts.reduce((last, next) => (next.first <= position ? next : last));
    const document = position - part.first;
    const factor = scoreFactor(part.table, document, now / DAY_MS);
    return { part, document, score: score * factor, factor };
  };
  return { terms, size, bestFirst: bestFirst(scores, adjust) };
}
