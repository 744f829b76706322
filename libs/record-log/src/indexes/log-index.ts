// The index that hooks read in place of the whole log: the overview, each issue's neighbours, and what to recall
// for each folder, error and forbidden text.
import { type Entry, fold, type IssueKey, issueOfRef, type MemoryRecord } from '@issueops/records';
import type { Log } from '@issueops/workspace';
import { issueEntries } from '../read/record-log';
import { addEscalated } from './escalated';
import { addForbidden } from './forbidden';
import { addOverview } from './overview';
import { addRecallEntries } from './recall-entries';
import { changedAfter, type Index, keyNamed, LOG_INDEX_NAME, Rows, valuesOf, withSavedIndex } from './saved-index';
import { type IndexKind, readIndex } from './update-index';

const MAX_READ_BESIDE = 8;

/** An issue's neighbours are the records of other issues that a link joins to its own. */
function addNeighbours(rows: Rows, records: MemoryRecord[]): void {
  const approved = records.filter(({ delivery }) => delivery !== 'draft');
  const byId = new Map(approved.map((record) => [record.id, record]));
  const byRef = new Map(approved.map((record) => [record.ref, record]));
  const byIssue = new Map<IssueKey | null, Set<MemoryRecord>>();
  const add = (issue: IssueKey | null, neighbour: MemoryRecord): unknown =>
    byIssue.set(issue, (byIssue.get(issue) ?? new Set<MemoryRecord>()).add(neighbour));
  for (const record of approved) {
    for (const link of record.links) {
      const target = byId.get(link.id) ?? byRef.get(link.ref);
      // A target that is not known yet may arrive before the index is next updated.
      const issue = target ? target.issue : issueOfRef(link.ref);
      if (issue === record.issue) continue;
      add(issue, record);
      if (target) add(record.issue, target);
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
    for (const add of [addOverview, addEscalated, addNeighbours, addRecallEntries, addForbidden]) add(rows, records);
    return rows.encoded();
  },
};

/** Null if there is no time to bring the index up to date. */
export const readLogIndex = <T>(log: Log, read: (index: Index) => T): T | null => readIndex(log, LOG_INDEX, read);

export const neighboursIn = (index: Index, issue: IssueKey | null): MemoryRecord[] =>
  valuesOf(index, `neighbours ${issue}`);

export const neighboursOf = (log: Log, issue: IssueKey | null): MemoryRecord[] =>
  readLogIndex(log, (index) => neighboursIn(index, issue)) ?? [];

/**
 * What may have superseded this issue's records. A write asks several times while it changes the log, and an update
 * of the index can read every linked issue. So if only a few issues have changed, they are read directly instead.
 */
function successorsOf(log: Log, issue: IssueKey | null): Entry[] {
  const known = withSavedIndex(log, LOG_INDEX_NAME, (saved) => {
    const changed = saved && changedAfter(log, saved);
    const others = new Set(changed?.filter((other) => other !== String(issue)));
    if (!changed || others.size > MAX_READ_BESIDE) return null;
    const kept = neighboursIn(saved, issue).filter((record) => !others.has(String(record.issue)));
    return [...kept, ...[...others].flatMap((other) => issueEntries(log, keyNamed(other)))];
  });
  return known ?? neighboursOf(log, issue);
}

/** One issue's records, drafts aside, without reading the whole log. */
export function issueRecords(log: Log, issue: IssueKey | null): MemoryRecord[] {
  return fold([...issueEntries(log, issue), ...successorsOf(log, issue)]).filter((record) => record.issue === issue);
}

/** The records that have these refs, reading only their issues. */
export function recordsByRef(log: Log, refs: string[]): MemoryRecord[] {
  const wanted = new Set(refs);
  return [...new Set(refs.flatMap((ref) => issueOfRef(ref) ?? []))]
    .flatMap((issue) => issueRecords(log, issue))
    .filter(({ ref }) => wanted.has(ref));
}
