import { contradictionsIn } from '@issueops/recall';
import type { MemoryRecord } from '@issueops/records';
import type { Overview } from '@issueops/store';
import { isInForce } from '../read/record-log';

/** More than any briefing has room for. */
const MAX_SHARED = 60;
const MAX_DISPUTES = 20;

const isShared = (record: MemoryRecord): boolean =>
  isInForce(record) && record.kind !== 'handoff' && (record.scope === 'cross-issue' || record.issue === 'repo');

export function overviewOf(records: MemoryRecord[]): Overview {
  // What the team wrote down for everyone comes before an imported archive, and both before what nobody has confirmed.
  const shared = records
    .filter(isShared)
    .reverse()
    .sort((a, b) => Number(b.confirmed) - Number(a.confirmed) || Number(Boolean(a.source)) - Number(Boolean(b.source)));
  const counts = { draft: 0, local: 0, queued: 0, published: 0 };
  for (const record of records) {
    // These are on this machine by design, and wait for nobody.
    const isAutomatic = !record.confirmed || (record.kind === 'handoff' && record.automatic);
    const isAtHome = record.delivery === 'local' && (isAutomatic || (record.issue === null && 'branch' in record));
    if (!isAtHome) counts[record.delivery]++;
  }
  const { published, ...waiting } = counts;
  const disputes = contradictionsIn(records).filter((pair) => pair.some(isShared));
  const disputed = [...new Set(disputes.slice(-MAX_DISPUTES).flat())];
  return { disputed, shared: shared.slice(0, MAX_SHARED), sharedTotal: shared.length, published, waiting };
}

/** By issue, the records of other issues that a link joins to its own. */
export function neighboursOf(records: MemoryRecord[]): Map<string, MemoryRecord[]> {
  const approved = records.filter(({ delivery }) => delivery !== 'draft');
  const byId = new Map(approved.map((record) => [record.id, record]));
  const byRef = new Map(approved.map((record) => [record.ref, record]));
  const byIssue = new Map<string, Set<MemoryRecord>>();
  const add = ({ issue }: MemoryRecord, neighbour: MemoryRecord): void => {
    if (issue !== null)
      byIssue.set(String(issue), (byIssue.get(String(issue)) ?? new Set<MemoryRecord>()).add(neighbour));
  };
  for (const record of approved) {
    for (const link of record.links) {
      const target = byId.get(link.id) ?? byRef.get(link.ref);
      if (!target || target.issue === record.issue) continue;
      add(target, record);
      add(record, target);
    }
  }
  return new Map([...byIssue].map(([issue, neighbours]) => [issue, [...neighbours]]));
}
