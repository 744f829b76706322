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
const MAX_TERMS = 64;
const MAX_QUERY_LENGTH = 10_000;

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
  table: Uint32Array;
  /** The postings of each of the query's terms. */
  lists: Uint32Array[];
  /** The position of its first document in the whole index. */
  first: number;
}

/** The only loop over every match. A hook runs it before V8 has optimized it, so it reads only local constants. */
function addTerm(scores: Float64Array, list: Uint32Array, idf: number, table: Uint32Array, averages: number[]): void {
  const [{ shift: nameShift, max: nameMax }, { shift: leadShift, max: leadMax }, { shift: restShift }] = FIELDS;
  const [nameSlope = 0, leadSlope = 0, restSlope = 0] = averages.map((average) => B / average);
  const { name: nameWeight, statement: leadWeight } = WEIGHTS;
  const { width } = ROW;
  const [flat, k1, mask] = [1 - B, K1, DOCUMENT_MASK];
  for (let at = 0, end = list.length; at < end; at++) {
    const posting = list[at] ?? 0;
    const document = posting & mask;
    const row = document * width;
    const frequency =
      (nameWeight * ((posting >>> nameShift) & nameMax)) / (flat + nameSlope * (table[row] ?? 0)) +
      (leadWeight * ((posting >>> leadShift) & leadMax)) / (flat + leadSlope * (table[row + 1] ?? 0)) +
      (posting >>> restShift) / (flat + restSlope * (table[row + 2] ?? 0));
    scores[document] = (scores[document] ?? 0) + (idf * frequency * (k1 + 1)) / (frequency + k1);
  }
}

/** What a document's score is multiplied by, for its age and status. */
function scoreFactor(table: Uint32Array, document: number, today: number): number {
  const cell = (column: number): number => table[document * ROW.width + column] ?? 0;
  const factor = decay(today - cell(ROW.day), HALF_LIFE[KINDS[cell(ROW.kind)] ?? 'decision']);
  return cell(ROW.standing) === STANDING.active ? factor : factor * INACTIVE_FACTOR;
}

/** A binary search: postings are sorted by document. */
function hasDocument(list: Uint32Array, document: number): boolean {
  for (let low = 0, high = list.length; low < high;) {
    const middle = (low + high) >>> 1;
    const found = (list[middle] ?? 0) & DOCUMENT_MASK;
    if (found === document) return true;
    if (found < document) low = middle + 1;
    else high = middle;
  }
  return false;
}

const sum = (numbers: number[]): number => numbers.reduce((all, each) => all + each, 0);

/** The best records for a query, each once. */
export function rank(index: SearchIndex, query: string, limit: number, now: number): Hit[] {
  const terms = queryTerms(query.slice(0, MAX_QUERY_LENGTH)).slice(0, MAX_TERMS);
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
  const currentSize = size - sum(index.parts.map(({ outdated }) => outdated.size));
  const idfs = terms.map((_, term) => {
    const documents = sum(parts.map(({ lists }) => lists[term]?.length ?? 0));
    return Math.log(1 + (currentSize - documents + 0.5) / (documents + 0.5));
  });

  const averages = averageLengths(parts.map(({ segment }) => segment));
  const scores = new Float64Array(size);
  for (const { table, lists, first } of parts)
    for (const [term, list] of lists.entries())
      if (list.length) addTerm(scores.subarray(first), list, idfs[term] ?? 0, table, averages);

  const adjust = (position: number, score: number): { part: Part; document: number; score: number } => {
    const part = parts.reduce((last, next) => (next.first <= position ? next : last));
    const document = position - part.first;
    return { part, document, score: score * scoreFactor(part.table, document, now / DAY_MS) };
  };
  const hits = new Map<string, Hit>();
  for (const { part, document, score } of bestFirst(scores, adjust)) {
    if (hits.size >= limit) break;
    const found = foundAt(part.segment, document);
    if (hits.has(found.record.ref)) continue;
    const matchedIdfs = part.lists.flatMap((list, term) => (hasDocument(list, document) ? (idfs[term] ?? 0) : []));
    const coverage = sum(matchedIdfs) / sum(idfs);
    hits.set(found.record.ref, { ...found, score, coverage, matched: matchedIdfs.length });
  }
  return [...hits.values()];
}
