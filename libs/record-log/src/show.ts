import type { MemoryRecord, Relation } from '@issueops/records';
import { Mining } from '@issueops/store';
import type { Workspace } from '@issueops/workspace';
import { lookUpRecordOrAdr } from './fetch/look-up-record';
import { withAdrs } from './indexes/adr-index';
import { copyAmong } from './read/adr-copies';
import { withCodeMarks } from './read/code-marks';
import { findAgain } from './read/find-record';
import { refreshedLog } from './refreshed-log';
import { projectPath } from './write/new-entry';

export interface Shown {
  record: MemoryRecord;
  /** The chain of supersession that it is part of, oldest first. Empty if there is none. */
  history: MemoryRecord[];
  neighbours: { relation: Relation; direction: 'out' | 'in'; record: MemoryRecord }[];
  /** Why it is not on GitHub. */
  problem: string | null;
  fetchError: string | null;
}

function historyOf(records: MemoryRecord[], record: MemoryRecord): MemoryRecord[] {
  const reversed = records.filter(({ supersededBy }) => supersededBy);
  const chain = new Set([record.id]);
  for (const id of chain) {
    for (const other of reversed)
      if (other.supersededBy && [other.id, other.supersededBy.id].includes(id))
        chain.add(other.id).add(other.supersededBy.id);
  }
  if (chain.size < 2) return [];
  // `link` lets an older record replace a newer one, so dates alone do not give the order.
  const versions = new Map(records.flatMap((each) => (chain.has(each.id) ? [[each.id, each] as const] : [])));
  const stepsToLatest = ({ id }: MemoryRecord): number => {
    const path = new Set([id]);
    for (const step of path) path.add(versions.get(step)?.supersededBy?.id ?? step);
    return path.size;
  };
  return [...versions.values()].sort((a, b) => stepsToLatest(b) - stepsToLatest(a));
}

export async function show(workspace: Workspace, ref: string): Promise<Shown> {
  const cached = await lookUpRecordOrAdr(workspace, ref.includes('.') ? projectPath(workspace, ref) : ref);
  const isAdr = cached.delivery === 'file';
  const { log, fetchError } = await refreshedLog(workspace, isAdr ? null : cached.issue);
  const records = withAdrs(workspace, log);
  const record = findAgain(records, (isAdr && copyAmong(log, cached)) || cached, ref);
  const linked = (from: MemoryRecord, to: MemoryRecord): Relation[] =>
    from.links.flatMap((link) =>
      (link.relation !== 'supersedes' || to.supersededBy?.id !== from.id) && (link.id === to.id || link.ref === to.ref)
        ? link.relation
        : [],
    );
  const neighbours = records.flatMap((other): Shown['neighbours'] => [
    ...linked(record, other).map((relation) => ({ relation, direction: 'out' as const, record: other })),
    ...linked(other, record).map((relation) => ({ relation, direction: 'in' as const, record: other })),
  ]);
  const evidence = record.evidence ?? new Mining(workspace.state).evidenceOf(record.id);
  const problem = workspace.outbox.find(record)?.problem ?? null;
  const [marked = record] = withCodeMarks(workspace, [record]);
  return { record: { ...marked, evidence }, history: historyOf(records, record), neighbours, problem, fetchError };
}
