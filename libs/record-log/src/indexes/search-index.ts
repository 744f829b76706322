import { buildSegment, documentsOf, type Found, type Part, type SearchIndex, type Segment } from '@issueops/recall';
import type { MemoryRecord } from '@issueops/records';
import type { LocalState } from '@issueops/workspace';
import { type Adr, adrKeys, asInFile, mergeCopy } from '../read/adr-copies';
import { inPlaceFinder, twinFinder, withAdrIndex } from './adr-index';
import { decode, encode, type Index, type Row, Rows, SEARCH_INDEX_NAME, valuesOf } from './saved-index';
import { type IndexKind, readIndex, type ReadOptions } from './update-index';

export const SEARCH_INDEX: IndexKind = {
  name: SEARCH_INDEX_NAME,
  *build(records) {
    const documents = documentsOf(records);
    const rows = new Rows();
    for (const [at, { source }] of documents.entries()) rows.add(`documents ${source.issue}`, source.issue, at);
    for (const { source: record } of documents)
      if (record.source && record.kind === 'decision')
        for (const key of adrKeys(record)) rows.add(`from file ${key}`, record.issue, record);
    yield* rows.encoded();
    for (const [at, { found }] of documents.entries()) yield [`found ${at}`, encode(found)];
    for (const value of buildSegment(documents)) if (value) yield value;
  },
};

const foundIn = (segment: Segment) => (document: number) => decode(segment, `found ${document}`) as Found;

/** An imported ADR is in both indexes. Either match leads to the same record, so a ranking shows it once. */
function withAdrPart(parts: Part[], index: Index, adrs: Segment): Part[] {
  const [inPlace, imported] = [inPlaceFinder(adrs), twinFinder((key) => valuesOf(index, key))];
  const merged = (record: MemoryRecord): MemoryRecord => {
    if (record.delivery !== 'file') return asInFile(record, inPlace);
    const copy = imported(record);
    return copy ? mergeCopy(copy, record as Adr, inPlace) : record;
  };
  return [...parts, { segment: adrs, outdated: new Set<number>(), foundAt: foundIn(adrs) }].map((part) => ({
    ...part,
    foundAt(document) {
      const found = part.foundAt(document);
      const record = merged(found.record);
      return record.status === 'active' ? { ...found, record } : { record };
    },
  }));
}

/** The log, and the ADRs if their index is given. */
export function partsOf(index: Index, adrs: Segment | null): SearchIndex {
  const { base, recent, manifest } = index;
  const outdated = manifest.recentIssues.flatMap((issue) => decode<Row<number>[]>(base, `documents ${issue}`) ?? []);
  const parts = [
    { segment: base, outdated: new Set(outdated.map(([, document]) => document)), foundAt: foundIn(base) },
    { segment: recent, outdated: new Set<number>(), foundAt: foundIn(recent) },
  ];
  return { parts: adrs ? withAdrPart(parts, index, adrs) : parts };
}

/** Null if there is no time to bring the index up to date. It loads the stemmer package. */
export function searchIndex<T>(log: LocalState, find: (index: SearchIndex) => T[], options?: ReadOptions): T[] | null {
  return withAdrIndex(log, (adrs) => readIndex(log, SEARCH_INDEX, (index) => find(partsOf(index, adrs)), options));
}
