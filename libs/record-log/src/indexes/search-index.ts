import { buildSegment, documentsOf, type SearchIndex } from '@issueops/recall';
import type { Log } from '@issueops/workspace';
import { decode, type Index, type Row, Rows } from './saved-index';
import { type IndexKind, readIndex, type ReadOptions } from './update-index';

export const SEARCH_INDEX: IndexKind = {
  name: 'search-5',
  *build(records) {
    const documents = documentsOf(records);
    const rows = new Rows();
    for (const [at, { source }] of documents.entries()) rows.add(`documents ${source.issue}`, source.issue, at);
    yield* rows.encoded();
    yield* buildSegment(documents);
  },
};

function partsOf({ base, recent, manifest }: Index): SearchIndex {
  const outdated = manifest.recentIssues.flatMap((issue) => decode<Row<number>[]>(base, `documents ${issue}`) ?? []);
  return {
    parts: [
      { segment: base, outdated: new Set(outdated.map(([, document]) => document)) },
      { segment: recent, outdated: new Set() },
    ],
  };
}

/** Null if there is no time to bring the index up to date. It loads the stemmer package. */
export function searchIndex<T>(log: Log, find: (index: SearchIndex) => T[], options?: ReadOptions): T[] | null {
  return readIndex(log, SEARCH_INDEX, (index) => find(partsOf(index)), options);
}
