import type { Found } from './documents';

/** An inverted index of some documents, as values by key. Values start on a four-byte boundary. */
export interface Segment {
  get(key: string): Uint8Array | undefined;
}

/** The whole log: a segment that seldom changes, and one of what changed since. */
export interface SearchIndex {
  parts: { segment: Segment; outdated: ReadonlySet<number>; foundAt: (document: number) => Found }[];
}

/** A posting is one 32-bit number: the document, and above it the term's count in each field, up to `max`. */
export const DOCUMENT_MASK = 0x1fffff;
export const FIELDS = [
  { shift: 22, max: 3 },
  { shift: 24, max: 7 },
  { shift: 27, max: 31 },
  { shift: 21, max: 1 },
] as const;

/** The table has a row of numbers for each document. It starts with the four fields' lengths. */
export const ROW = { day: 4, kind: 5, standing: 6, width: 7 } as const;
export const STANDING = { active: 0, replaced: 1, retired: 2 } as const;
export const DAY_MS = 86_400_000;

const numbersOf = (bytes: Uint8Array | undefined): Uint32Array =>
  bytes ? new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4) : new Uint32Array();

export const tableOf = (segment: Segment): Uint32Array => numbersOf(segment.get('table'));
export const postingsOf = (segment: Segment, term: string): Uint32Array => numbersOf(segment.get(`term ${term}`));

/** For each field, its mean length in the current documents that have it. */
export function averageLengths({ parts }: SearchIndex): number[] {
  const tables = parts.map(({ segment, outdated }) => ({
    totals: numbersOf(segment.get('totals')),
    outdated,
    table: outdated.size ? tableOf(segment) : [],
  }));
  return FIELDS.map((_, field) => {
    let [length, documents] = [0, 0];
    for (const { totals, outdated, table } of tables) {
      const gone = [...outdated].flatMap((document) => table[document * ROW.width + field] || []);
      length += gone.reduce((rest, each) => rest - each, totals[2 * field] ?? 0);
      documents += (totals[2 * field + 1] ?? 0) - gone.length;
    }
    return length / documents || 1;
  });
}

/** A document's posting in a term's list, which is sorted by document. */
export function postingIn(list: Uint32Array, document: number): number | undefined {
  for (let low = 0, high = list.length; low < high;) {
    const middle = (low + high) >>> 1;
    const found = (list[middle] ?? 0) & DOCUMENT_MASK;
    if (found === document) return list[middle];
    if (found < document) low = middle + 1;
    else high = middle;
  }
  return undefined;
}
