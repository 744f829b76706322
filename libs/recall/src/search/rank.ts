import { type Kind, KINDS } from '@issueops/records';
import { bestFirst } from './best-first';
import type { Found } from './documents';
import { averageLengths, DAY_MS, DOCUMENT_MASK, FIELDS, foundAt, postingsOf, ROW } from './segment';
import { type SearchIndex, type Segment, STANDING, tableOf } from './segment';
import { queryTerms } from './terms';

export interface Hit extends Found {
  score: number;
  /** The share of the query's idf weight that matched, from 0 to 1. */
  coverage: number;
  /** How many distinct terms matched. */
  matched: number;
}

// BM25F: a term's counts are weighted and normalised by field, summed, and only then saturated.
const WEIGHTS = { name: 3, statement: 2 };
const K1 = 2;
const B = 0.75;
const MOST_TERMS = 64;
const LONGEST_QUERY = 10_000;

/** In days. What stays in force until someone ends it does not fade. */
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
/** Age takes at most half, so that an old note on the subject beats a new one that is not. */
const fade = (days: number, halfLife: number): number => 0.5 + 0.5 * 2 ** (-Math.max(0, days) / halfLife);
/** What was superseded or retired yields to an equal match in force, but may well be the answer to "why not?". */
const ENDED = 0.9;

/** A segment, ready for one query. */
interface Part {
  segment: Segment;
  table: Uint32Array;
  /** The postings of each of the query's terms. */
  lists: Uint32Array[];
  /** The number that its first document has in the whole index. */
  first: number;
}

/** The only loop over every match. It runs in a cold process, where local constants are quickest. */
function addTerm(scores: Float64Array, list: Uint32Array, idf: number, table: Uint32Array, averages: number[]): void {
  const [{ shift: nameShift, most: nameMost }, { shift: leadShift, most: leadMost }, { shift: restShift }] = FIELDS;
  const [nameSlope = 0, leadSlope = 0, restSlope = 0] = averages.map((average) => B / average);
  const { name: nameWeight, statement: leadWeight } = WEIGHTS;
  const { width } = ROW;
  const [flat, k1, mask] = [1 - B, K1, DOCUMENT_MASK];
  for (let at = 0, end = list.length; at < end; at++) {
    const posting = list[at] ?? 0;
    const document = posting & mask;
    const row = document * width;
    const frequency =
      (nameWeight * ((posting >>> nameShift) & nameMost)) / (flat + nameSlope * (table[row] ?? 0)) +
      (leadWeight * ((posting >>> leadShift) & leadMost)) / (flat + leadSlope * (table[row + 1] ?? 0)) +
      (posting >>> restShift) / (flat + restSlope * (table[row + 2] ?? 0));
    scores[document] = (scores[document] ?? 0) + (idf * frequency * (k1 + 1)) / (frequency + k1);
  }
}

/** The share of its score that a document keeps, for its age and standing. */
function shareKept(table: Uint32Array, document: number, today: number): number {
  const cell = (column: number): number => table[document * ROW.width + column] ?? 0;
  const faded = fade(today - cell(ROW.day), HALF_LIFE[KINDS[cell(ROW.kind)] ?? 'decision']);
  return cell(ROW.standing) === STANDING.active ? faded : faded * ENDED;
}

/** Postings are in the order of their documents. */
function holds(list: Uint32Array, document: number): boolean {
  for (let low = 0, high = list.length; low < high;) {
    const middle = (low + high) >>> 1;
    const held = (list[middle] ?? 0) & DOCUMENT_MASK;
    if (held === document) return true;
    if (held < document) low = middle + 1;
    else high = middle;
  }
  return false;
}

const sum = (numbers: number[]): number => numbers.reduce((all, each) => all + each, 0);

/** The best records for a query, each once. */
export function rank(index: SearchIndex, query: string, limit: number, now: number): Hit[] {
  const terms = queryTerms(query.slice(0, LONGEST_QUERY)).slice(0, MOST_TERMS);
  let size = 0;
  const parts = index.parts.map(({ segment, outdated }): Part => {
    const isCurrent = (posting: number): boolean => !outdated.has(posting & DOCUMENT_MASK);
    const lists = terms
      .map((term) => postingsOf(segment, term))
      .map((all) => (outdated.size ? all.filter(isCurrent) : all));
    const [table, first] = [tableOf(segment), size];
    size += table.length / ROW.width;
    return { segment, table, lists, first };
  });
  const living = size - sum(index.parts.map(({ outdated }) => outdated.size));
  const idfs = terms.map((_, term) => {
    const holders = sum(parts.map(({ lists }) => lists[term]?.length ?? 0));
    return Math.log(1 + (living - holders + 0.5) / (holders + 0.5));
  });

  const averages = averageLengths(parts.map(({ segment }) => segment));
  const scores = new Float64Array(size);
  for (const { table, lists, first } of parts)
    for (const [term, list] of lists.entries())
      if (list.length) addTerm(scores.subarray(first), list, idfs[term] ?? 0, table, averages);

  const settle = (position: number, score: number): { part: Part; document: number; score: number } => {
    const part = parts.reduce((last, next) => (next.first <= position ? next : last));
    const document = position - part.first;
    return { part, document, score: score * shareKept(part.table, document, now / DAY_MS) };
  };
  const hits = new Map<string, Hit>();
  for (const { part, document, score } of bestFirst(scores, settle)) {
    if (hits.size >= limit) break;
    const found = foundAt(part.segment, document);
    if (hits.has(found.record.ref)) continue;
    const held = part.lists.flatMap((list, term) => (holds(list, document) ? (idfs[term] ?? 0) : []));
    hits.set(found.record.ref, { ...found, score, coverage: sum(held) / sum(idfs), matched: held.length });
  }
  return [...hits.values()];
}
