/* eslint-disable @typescript-eslint/no-non-null-assertion -- hot loops over arrays, within their bounds */
import { type Kind, KINDS } from '@issueops/records';
import type { Found } from './documents';
import { averageLengths, DAY_MS, DOCUMENT_MASK, FIELDS, foundAt, postingsOf, ROW } from './segment';
import { type SearchIndex, STANDING, tableOf } from './segment';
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

/** A segment's table, and the number that its first document has in the whole index. */
interface Placed {
  table: Uint32Array;
  first: number;
}

interface Tally {
  scores: Float64Array;
  /** The idf weight, and the number, of the terms that each document holds. */
  weights: Float64Array;
  matches: Uint8Array;
}

// The two loops below run from a cold process, where a small function with local constants is compiled soonest.

function addTerm(tally: Tally, list: Uint32Array, idf: number, part: Placed, averages: number[]): void {
  const { scores, weights, matches } = tally;
  const { table, first } = part;
  const [{ shift: nameShift, most: nameMost }, { shift: leadShift, most: leadMost }, { shift: restShift }] = FIELDS;
  const [nameSlope = 0, leadSlope = 0, restSlope = 0] = averages.map((average) => B / average);
  const { name: nameWeight, statement: leadWeight } = WEIGHTS;
  const { width } = ROW;
  const [flat, k1, mask] = [1 - B, K1, DOCUMENT_MASK];
  for (let at = 0, end = list.length; at < end; at++) {
    const posting = list[at]!;
    const row = (posting & mask) * width;
    const frequency =
      (nameWeight * ((posting >>> nameShift) & nameMost)) / (flat + nameSlope * table[row]!) +
      (leadWeight * ((posting >>> leadShift) & leadMost)) / (flat + leadSlope * table[row + 1]!) +
      (posting >>> restShift) / (flat + restSlope * table[row + 2]!);
    const document = first + (posting & mask);
    scores[document]! += (idf * frequency * (k1 + 1)) / (frequency + k1);
    weights[document]! += idf;
    matches[document]!++;
  }
}

/** Applies age and standing, and lists each matching document. */
function settle({ scores }: Tally, { table, first }: Placed, today: number, matching: number[]): void {
  const halfLives = KINDS.map((kind) => HALF_LIFE[kind]);
  const { day, kind, standing, width } = ROW;
  for (let row = 0, document = first, end = table.length; row < end; row += width, document++) {
    if (scores[document] === 0) continue;
    const halfLife = halfLives[table[row + kind]!]!;
    if (halfLife !== Infinity) scores[document]! *= fade(today - table[row + day]!, halfLife);
    const state = table[row + standing];
    if (state === STANDING.replaced || state === STANDING.retired) scores[document]! *= ENDED;
    matching.push(document);
  }
}

/** The best records for a query, each once. */
export function rank({ parts }: SearchIndex, query: string, limit: number, now: number): Hit[] {
  const terms = queryTerms(query.slice(0, LONGEST_QUERY)).slice(0, MOST_TERMS);
  const tables = parts.map(({ segment }) => tableOf(segment));
  const averages = averageLengths(parts.map(({ segment }) => segment));
  let size = 0;
  const placed = parts.map((part, at) => {
    const [table, first] = [tables[at]!, size];
    size += table.length / ROW.width;
    return { ...part, table, first };
  });
  const living = parts.reduce((count, { outdated }) => count - outdated.size, size);

  const [scores, weights, matches] = [new Float64Array(size), new Float64Array(size), new Uint8Array(size)];
  const tally = { scores, weights, matches };
  let wholeWeight = 0;
  for (const term of terms) {
    const lists = parts.map(({ segment, outdated }) => {
      const list = postingsOf(segment, term);
      return outdated.size ? list.filter((posting) => !outdated.has(posting & DOCUMENT_MASK)) : list;
    });
    const holders = lists.reduce((sum, { length }) => sum + length, 0);
    const idf = Math.log(1 + (living - holders + 0.5) / (holders + 0.5));
    wholeWeight += idf;
    placed.forEach((part, at) => addTerm(tally, lists[at]!, idf, part, averages));
  }
  const matching: number[] = [];
  for (const part of placed) settle(tally, part, now / DAY_MS, matching);

  const hits = new Map<string, Hit>();
  for (const document of bestFirst(matching, scores)) {
    if (hits.size >= limit) break;
    const { segment, first } = placed.findLast((part) => part.first <= document)!;
    const found = foundAt(segment, document - first);
    const measures = { coverage: weights[document]! / wholeWeight, matched: matches[document]! };
    if (!hits.has(found.record.id)) hits.set(found.record.id, { ...found, score: scores[document]!, ...measures });
  }
  return [...hits.values()];
}

/** Only the first few of very many are wanted, so only those are sorted. Of equals, the later document comes first. */
function* bestFirst(documents: number[], scores: Float64Array): Generator<number> {
  const ascending = new Float64Array(documents.map((document) => scores[document]!)).sort();
  for (let count = 32, ceiling = Infinity; ascending.length && ceiling > ascending[0]!; count *= 4) {
    const floor = ascending[Math.max(0, ascending.length - count)]!;
    const batch = documents.filter((document) => scores[document]! >= floor && scores[document]! < ceiling);
    yield* batch.sort((a, b) => scores[b]! - scores[a]! || b - a);
    ceiling = floor;
  }
}
