import type { Found } from './documents';

/** An inverted index of some documents, as values by key. Values start on a four-byte boundary. */
export interface Segment {
  get(key: string): Uint8Array | undefined;
}

export interface Part {
  segment: Segment;
  /** Its documents that a later part has replaced. */
  outdated: ReadonlySet<number>;
  foundAt: (document: number) => Found;
}

/** The whole log: a segment that seldom changes, and one of what changed since. */
export interface SearchIndex {
  parts: Part[];
}

/**
 * A posting is one 32-bit number: the document, and above it two fractions of `max` that are worked out when the index is
 * built, so that a hook has little left to do.
 */
export const DOCUMENT_MASK = 0xfffff;
/** How much the document says about the term. */
export const IMPACT = { shift: 20, max: 127 } as const;
/** How central the term is to the document. The two levels above `max` are for words of a rejected option. */
export const PROMINENCE = { shift: 27, max: 29, capitalised: 30, rejected: 31 } as const;

/** The table has a number for each document: its kind's place in `KINDS`, whether it has ended, and its day. */
export const ROW = { kindMask: 0xf, ended: 0x10, dayShift: 5 } as const;
export const DAY_MS = 86_400_000;

const numbersOf = (bytes: Uint8Array | undefined): Uint32Array =>
  bytes ? new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4) : new Uint32Array();

export const tableOf = (segment: Segment): Uint32Array => numbersOf(segment.get('table'));
export const postingsOf = (segment: Segment, term: string): Uint32Array => numbersOf(segment.get(`term ${term}`));

/** A binary search: postings are sorted by document. */
export function hasDocument(list: Uint32Array, document: number): boolean {
  for (let low = 0, high = list.length; low < high;) {
    const middle = (low + high) >>> 1;
    const found = (list[middle] ?? 0) & DOCUMENT_MASK;
    if (found === document) return true;
    if (found < document) low = middle + 1;
    else high = middle;
  }
  return false;
}
