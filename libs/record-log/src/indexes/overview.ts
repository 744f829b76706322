import { contradictionsIn } from '@issueops/recall';
import {
  isFromFile,
  isInForce,
  isRepositoryWide,
  type IssueKey,
  type MemoryRecord,
  oldestFirst,
} from '@issueops/records';
import { type Index, type Rows, valuesOf } from './saved-index';

/** What a briefing needs from the whole log, so that a hook never reads all of it. */
export interface Overview {
  /** Active records that hold for the whole repository: directives, tasks and blockers, then the newest of the others. */
  shared: MemoryRecord[];
  sharedTotal: number;
  /** Both ends of each contradiction that a repository-wide record is part of. */
  disputed: MemoryRecord[];
  /** A sample of the issues that have an active record, large enough to tell whether other issues have any. */
  someIssues: (IssueKey | null)[];
  waiting: { draft: number; local: number; queued: number };
}

type Counts = Overview['waiting'] & { shared: number };

/** More than any briefing has room for. */
const MAX_SHARED = 60;
const MAX_DISPUTES = 20;
const MAX_ISSUES = 20;

export const isShared = (record: MemoryRecord): boolean =>
  isInForce(record) && record.kind !== 'handoff' && !record.issueClosed && isRepositoryWide(record);

/** The kinds of repository-wide record that are briefed whatever the work is about. */
export const concernsEveryone = ({ kind }: MemoryRecord): boolean => ['directive', 'blocker', 'task'].includes(kind);

/** What the team wrote down for everyone comes before an imported archive, and both before unconfirmed records. */
const bestShared = (records: MemoryRecord[]): MemoryRecord[] =>
  oldestFirst(records)
    .reverse()
    .sort((a, b) => Number(b.confirmed) - Number(a.confirmed) || Number(isFromFile(a)) - Number(isFromFile(b)))
    .sort((a, b) => Number(concernsEveryone(b)) - Number(concernsEveryone(a)))
    .sort((a, b) => Number(b.kind === 'directive') - Number(a.kind === 'directive'))
    .slice(0, MAX_SHARED);

/** Automatic records, and those of a branch with no issue, are local by design, so they do not count as waiting. */
function staysLocal(record: MemoryRecord): boolean {
  const isAutomatic = !record.confirmed || (record.kind === 'handoff' && record.automatic);
  return record.delivery === 'local' && (isAutomatic || (record.issue === null && 'branch' in record));
}

export function addOverview(rows: Rows, records: MemoryRecord[]): void {
  for (const record of bestShared(records.filter(isShared))) rows.add('shared', record.issue, record);
  const issues = new Set(records.filter(isInForce).map(({ issue }) => issue));
  for (const issue of [...issues].slice(-MAX_ISSUES)) rows.add('some issues', issue, issue);
  const disputes = contradictionsIn(records).filter((pair) => pair.some(isShared));
  for (const record of new Set(disputes.slice(-MAX_DISPUTES).flat())) rows.add('disputed', record.issue, record);

  const byIssue = new Map<IssueKey | null, Counts>();
  const count = ({ issue }: MemoryRecord, name: keyof Counts): void => {
    const counts = byIssue.get(issue) ?? { shared: 0, draft: 0, local: 0, queued: 0 };
    byIssue.set(issue, { ...counts, [name]: counts[name] + 1 });
  };
  for (const record of records) {
    if (isShared(record)) count(record, 'shared');
    const { delivery } = record;
    if (delivery !== 'published' && delivery !== 'file' && !staysLocal(record)) count(record, delivery);
  }
  for (const [issue, counts] of byIssue) rows.add('counts', issue, counts);
}

export function overviewIn(index: Index): Overview {
  const counts = valuesOf<Counts>(index, 'counts');
  const total = (name: keyof Counts): number => counts.reduce((sum, each) => sum + each[name], 0);
  return {
    shared: bestShared(valuesOf(index, 'shared')),
    sharedTotal: total('shared'),
    disputed: valuesOf(index, 'disputed'),
    someIssues: valuesOf<IssueKey | null>(index, 'some issues').sort(),
    waiting: { draft: total('draft'), local: total('local'), queued: total('queued') },
  };
}
