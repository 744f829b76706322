// The index that hooks read in place of the whole log: the overview, each issue's neighbours, and what to recall
// for each folder and error.
import { fold, type IssueKey, issueOfRef, type MemoryRecord } from '@issueops/records';
import type { Log } from '@issueops/workspace';
import { issueEntries } from '../read/record-log';
import { addEscalated } from './escalated';
import { addOverview } from './overview';
import { addRecallEntries } from './recall-entries';
import { type Index, LOG_INDEX_NAME, Rows, valuesOf } from './saved-index';
import { type IndexKind, readIndex } from './update-index';

/** An issue's neighbours are the records of other issues that a link joins to its own. */
function addNeighbours(rows: Rows, records: MemoryRecord[]): void {
  const approved = records.filter(({ delivery }) => delivery !== 'draft');
  const byId = new Map(approved.map((record) => [record.id, record]));
  const byRef = new Map(approved.map((record) => [record.ref, record]));
  const byIssue = new Map<IssueKey | null, Set<MemoryRecord>>();
  const add = ({ issue }: MemoryRecord, neighbour: MemoryRecord): unknown =>
    byIssue.set(issue, (byIssue.get(issue) ?? new Set<MemoryRecord>()).add(neighbour));
  for (const record of approved) {
    for (const link of record.links) {
      const target = byId.get(link.id) ?? byRef.get(link.ref);
      if (!target || target.issue === record.issue) continue;
      add(target, record);
      add(record, target);
    }
  }
  for (const [issue, neighbours] of byIssue)
    for (const each of neighbours) rows.add(`neighbours ${issue}`, each.issue, each);
}

export const LOG_INDEX: IndexKind = {
  name: LOG_INDEX_NAME,
  isCapped: true,
  build(records) {
    const rows = new Rows();
    for (const add of [addOverview, addEscalated, addNeighbours, addRecallEntries]) add(rows, records);
    return rows.encoded();
  },
};

/** Null if there is no time to bring the index up to date. */
export const readLogIndex = <T>(log: Log, read: (index: Index) => T): T | null => readIndex(log, LOG_INDEX, read);

export const neighboursIn = (index: Index, issue: IssueKey | null): MemoryRecord[] =>
  valuesOf(index, `neighbours ${issue}`);

export const neighboursOf = (log: Log, issue: IssueKey | null): MemoryRecord[] =>
  readLogIndex(log, (index) => neighboursIn(index, issue)) ?? [];

/** One issue's records, drafts aside, without reading the whole log. */
export function issueRecords(log: Log, issue: IssueKey | null): MemoryRecord[] {
  return fold([...issueEntries(log, issue), ...neighboursOf(log, issue)]).filter((record) => record.issue === issue);
}

/** The records that have these refs, reading only their issues. */
export function recordsByRef(log: Log, refs: string[]): MemoryRecord[] {
  const wanted = new Set(refs);
  return [...new Set(refs.flatMap((ref) => issueOfRef(ref) ?? []))]
    .flatMap((issue) => issueRecords(log, issue))
    .filter(({ ref }) => wanted.has(ref));
}
