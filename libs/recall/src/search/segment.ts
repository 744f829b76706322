import type { Found } from './documents';

/** An inverted index of some documents, as values by key. Values start on a four-byte boundary. */
export interface Segment {
  get(key: string): Uint8Array | undefined;
}

/** The whole log: a segment that seldom changes, and one of what changed since. */
export interface SearchIndex {
  parts: { segment: Segment; outdated: ReadonlySet<number> }[];
}

/** A posting is one 32-bit number: the document, and above it the term's count in each field, up to `max`. */
export const DOCUMENT_MASK = 0x3fffff;
export const FIELDS = [
  { shift: 22, max: 3 },
  { shift: 24, max: 7 },
  { shift: 27, max: 31 },
] as const;

/** The table has a row of numbers for each document. It starts with the three fields' lengths. */
export const ROW = { day: 3, kind: 4, standing: 5, width: 6 } as const;
export const STANDING = { active: 0, replaced: 1, retired: 2 } as const;
export const DAY_MS = 86_400_000;

const numbersOf = (bytes: Uint8Array | undefined): Uint32Array =>
  bytes ? new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4) : new Uint32Array();

export const tableOf = (segment: Segment): Uint32Array => numbersOf(segment.get('table'));
export const postingsOf = (segment: Segment, term: string): Uint32Array => numbersOf(segment.get(`term ${term}`));
export const foundAt = (segment: Segment, document: number): Found =>
  JSON.parse(new TextDecoder().decode(segment.get(`found ${document}`))) as Found;

/** For each field, its mean length in the documents that have it. */
export function averageLengths(segments: Segment[]): number[] {
  const totals = segments.map((segment) => numbersOf(segment.get('totals')));
  const sum = (at: number): number => totals.reduce((all, each) => all + (each[at] ?? 0), 0);
  return FIELDS.map((_, field) => sum(2 * field) / sum(2 * field + 1) || 1);
}
