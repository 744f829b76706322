import { type Kind, KINDS } from '@issueops/records';
import type { Found } from './documents';
import { DAY_MS, DOCUMENT_MASK, FIELDS, foundAt, postingsOf, ROW } from './segment';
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
const WEIGHTS = [3, 2, 1];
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
const fade = (kind: Kind, days: number): number => 0.5 + 0.5 * 2 ** (-Math.max(0, days) / HALF_LIFE[kind]);
/** A record that says it beats one that replaced a record that said it. */
const REPLACED = 0.9;

function averageLengths(tables: Uint32Array[]): number[] {
  return FIELDS.map((_, field) => {
    let [sum, count] = [0, 0];
    for (const table of tables) {
      for (let at = field; at < table.length; at += ROW.width) {
        sum += table[at]!;
        if (table[at]) count++;
      }
    }
    return count ? sum / count : 1;
  });
}

function saturation(posting: number, table: Uint32Array, averages: number[]): number {
  const row = (posting & DOCUMENT_MASK) * ROW.width;
  let frequency = 0;
  for (let field = 0; field < FIELDS.length; field++) {
    const count = (posting >>> FIELDS[field]!.shift) & FIELDS[field]!.most;
    if (count) frequency += (WEIGHTS[field]! * count) / (1 - B + (B * table[row + field]!) / averages[field]!);
  }
  return (frequency * (K1 + 1)) / (frequency + K1);
}

/** The best records for a query, each once, and retired ones after all others. */
export function rank({ parts }: SearchIndex, query: string, limit: number, now: number): Hit[] {
  const terms = queryTerms(query.slice(0, LONGEST_QUERY)).slice(0, MOST_TERMS);
  const tables = parts.map(({ segment }) => tableOf(segment));
  const averages = averageLengths(tables);
  let size = 0;
  const placed = parts.map((part, at) => {
    const [table, first] = [tables[at]!, size];
    size += table.length / ROW.width;
    return { ...part, table, first };
  });
  const living = parts.reduce((count, { outdated }) => count - outdated.size, size);

  const [scores, weights, matches] = [new Float64Array(size), new Float64Array(size), new Uint8Array(size)];
  let wholeWeight = 0;
  for (const term of terms) {
    const lists = parts.map(({ segment, outdated }) => {
      const list = postingsOf(segment, term);
      return outdated.size ? list.filter((posting) => !outdated.has(posting & DOCUMENT_MASK)) : list;
    });
    const holders = lists.reduce((sum, { length }) => sum + length, 0);
    const idf = Math.log(1 + (living - holders + 0.5) / (holders + 0.5));
    wholeWeight += idf;
    placed.forEach(({ table, first }, part) => {
      const list = lists[part]!;
      for (let at = 0; at < list.length; at++) {
        const document = first + (list[at]! & DOCUMENT_MASK);
        scores[document]! += idf * saturation(list[at]!, table, averages);
        weights[document]! += idf;
        matches[document]!++;
      }
    });
  }

  const current: number[] = [];
  const retired: number[] = [];
  for (const { table, first } of placed) {
    for (let row = 0, document = first; row < table.length; row += ROW.width, document++) {
      if (!matches[document]) continue;
      const standing = table[row + ROW.standing];
      scores[document]! *= fade(KINDS[table[row + ROW.kind]!]!, now / DAY_MS - table[row + ROW.day]!);
      if (standing === STANDING.replaced) scores[document]! *= REPLACED;
      (standing === STANDING.retired ? retired : current).push(document);
    }
  }

  const hits = new Map<string, Hit>();
  for (const group of [current, retired]) {
    for (const document of bestFirst(group, scores)) {
      if (hits.size >= limit) break;
      const { segment, first } = placed.findLast((part) => part.first <= document)!;
      const found = foundAt(segment, document - first);
      const measures = { coverage: weights[document]! / wholeWeight, matched: matches[document]! };
      if (!hits.has(found.record.id)) hits.set(found.record.id, { ...found, score: scores[document]!, ...measures });
    }
  }
  return [...hits.values()];
}

/** A heap, since only the first few of very many are wanted. Of equals, the later document comes first. */
function* bestFirst(heap: number[], scores: Float64Array): Generator<number> {
  const beats = (a: number, b: number): boolean => (scores[a]! - scores[b]! || a - b) > 0;
  const sink = (from: number): void => {
    const document = heap[from]!;
    let at = from;
    for (let child = 2 * at + 1; child < heap.length; at = child, child = 2 * at + 1) {
      if (child + 1 < heap.length && beats(heap[child + 1]!, heap[child]!)) child++;
      if (!beats(heap[child]!, document)) break;
      heap[at] = heap[child]!;
    }
    heap[at] = document;
  };
  for (let at = (heap.length >> 1) - 1; at >= 0; at--) sink(at);
  while (heap.length) {
    yield heap[0]!;
    const last = heap.pop()!;
    if (heap.length) {
      heap[0] = last;
      sink(0);
    }
  }
}
