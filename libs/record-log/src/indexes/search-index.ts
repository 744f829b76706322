import { buildSegment, documentsOf, type Found, type SearchIndex, type Segment } from '@issueops/recall';
import type { Log } from '@issueops/workspace';
import { decode, encode, type Index, type Row, Rows, SEARCH_INDEX_NAME } from './saved-index';
import { type IndexKind, readIndex, type ReadOptions } from './update-index';

export const SEARCH_INDEX: IndexKind = {
  name: SEARCH_INDEX_NAME,
  *build(records) {
    const documents = documentsOf(records);
    const rows = new Rows();
    for (const [at, { source }] of documents.entries()) rows.add(`documents ${source.issue}`, source.issue, at);
    yield* rows.encoded();
    for (const [at, { found }] of documents.entries()) yield [`found ${at}`, encode(found)];
    for (const value of buildSegment(documents)) if (value) yield value;
  },
};

export function partsOf({ base, recent, manifest }: Index): SearchIndex {
  const outdated = manifest.recentIssues.flatMap((issue) => decode<Row<number>[]>(base, `documents ${issue}`) ?? []);
  const foundIn = (segment: Segment) => (document: number) => decode(segment, `found ${document}`) as Found;
  return {
    parts: [
      { segment: base, outdated: new Set(outdated.map(([, document]) => document)), foundAt: foundIn(base) },
      { segment: recent, outdated: new Set(), foundAt: foundIn(recent) },
    ],
  };
}

/** Null if there is no time to bring the index up to date. It loads the stemmer package. */
export function searchIndex<T>(log: Log, find: (index: SearchIndex) => T[], options?: ReadOptions): T[] | null {
  return readIndex(log, SEARCH_INDEX, (index) => find(partsOf(index)), options);
}
