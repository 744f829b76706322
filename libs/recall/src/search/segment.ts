/* eslint-disable @typescript-eslint/no-non-null-assertion -- hot loops over arrays, within their bounds */
import { KINDS } from '@issueops/records';
import { type Document, fieldsOf, type Found, placeTerms } from './documents';
import { eachTerm } from './terms';

/** An inverted index of some documents, as values by key. Values start on a four-byte boundary. */
export interface Segment {
  get(key: string): Uint8Array | undefined;
}

/** The whole log: a segment that seldom changes, and one of what changed since. */
export interface SearchIndex {
  parts: { segment: Segment; outdated: ReadonlySet<number> }[];
}

/** A posting is one 32-bit number: the document, and above it the term's count in each field, up to `most`. */
export const DOCUMENT_MASK = 0x3fffff;
export const FIELDS = [
  { shift: 22, most: 3 },
  { shift: 24, most: 7 },
  { shift: 27, most: 31 },
] as const;

/** The table has a row of numbers for each document. It starts with the three fields' lengths. */
export const ROW = { day: 3, kind: 4, standing: 5, width: 6 } as const;
export const STANDING = { active: 0, replaced: 1, retired: 2 } as const;
export const DAY_MS = 86_400_000;

const bytesOf = (numbers: Uint32Array): Uint8Array => new Uint8Array(numbers.buffer);
const numbersOf = (bytes: Uint8Array | undefined): Uint32Array =>
  bytes ? new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4) : new Uint32Array();

export const tableOf = (segment: Segment): Uint32Array => numbersOf(segment.get('table'));
export const postingsOf = (segment: Segment, term: string): Uint32Array => numbersOf(segment.get(`term ${term}`));
export const foundAt = (segment: Segment, document: number): Found =>
  JSON.parse(new TextDecoder().decode(segment.get(`found ${document}`))) as Found;

/** For each field, its mean length in the documents that have it. */
export function averageLengths(segments: Segment[]): number[] {
  const totals = segments.map((segment) => numbersOf(segment.get('totals')));
  const sum = (at: number): number => totals.reduce((all, each) => all + each[at]!, 0);
  return FIELDS.map((_, field) => sum(2 * field) / sum(2 * field + 1) || 1);
}

/** The keys and values of a segment, one at a time, so that a large one is never held whole. */
export function* buildSegment(documents: Document[]): Generator<[string, Uint8Array]> {
  const table = new Uint32Array(documents.length * ROW.width);
  const totals = new Uint32Array(2 * FIELDS.length);
  const postings = new Map<string, number[]>();
  const encoder = new TextEncoder();
  for (const [document, { source, found }] of documents.entries()) {
    const post = (term: string, shift: number, most: number): void => {
      let list = postings.get(term);
      if (!list) postings.set(term, (list = [document]));
      else if ((list[list.length - 1]! & DOCUMENT_MASK) !== document) list.push(document);
      const posting = list[list.length - 1]!;
      if (((posting >>> shift) & most) < most) list[list.length - 1] = (posting + (1 << shift)) | 0;
    };
    const lengths = fieldsOf(source).map((text, field) => {
      const { shift, most } = FIELDS[field]!;
      let length = 0;
      eachTerm(text, (term) => {
        post(term, shift, most);
        length++;
      });
      totals[2 * field]! += length;
      if (length) totals[2 * field + 1]!++;
      return length;
    });
    for (const term of placeTerms(source)) post(term, 0, 0);
    const standing = found.via ? 'replaced' : source.status === 'active' ? 'active' : 'retired';
    const day = Math.max(0, Date.parse(source.createdAt) / DAY_MS);
    table.set([...lengths, day, KINDS.indexOf(source.kind), STANDING[standing]], document * ROW.width);
    yield [`found ${document}`, encoder.encode(JSON.stringify(found))];
  }
  yield ['totals', bytesOf(totals)];
  yield ['table', bytesOf(table)];
  for (const [term, list] of postings) yield [`term ${term}`, bytesOf(new Uint32Array(list))];
}
