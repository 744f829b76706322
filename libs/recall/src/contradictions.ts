import { isInForce, isRepositoryWide, type MemoryRecord } from '@issueops/records';
import type { IssueView } from './issue-view';

export type Contradiction = [MemoryRecord, MemoryRecord];

/** The pairs of active records joined by a `contradicts` link. A pair linked both ways appears once. */
export function contradictionsIn(records: MemoryRecord[]): Contradiction[] {
  const byId = new Map(records.map((record) => [record.id, record]));
  const byRef = new Map(records.map((record) => [record.ref, record]));
  const pairs = new Map<string, Contradiction>();
  for (const from of records.filter(isInForce)) {
    for (const link of from.links.filter(({ relation }) => relation === 'contradicts')) {
      const to = byId.get(link.id) ?? byRef.get(link.ref);
      if (to && isInForce(to) && to.id !== from.id) pairs.set([from.id, to.id].sort().join(' '), [from, to]);
    }
  }
  return [...pairs.values()];
}

/** The contradictions that involve this issue or its parent, then those that involve a repository-wide record. */
export function contradictionsOf(view: IssueView): Contradiction[] {
  const near = new Set([...view.records, ...(view.parent?.records ?? [])]);
  const isNear = (pair: Contradiction): boolean => pair.some((record) => near.has(record));
  const pairs = contradictionsIn([...view.shared.records, ...view.neighbours, ...near]);
  return [...pairs.filter(isNear), ...pairs.filter((pair) => !isNear(pair) && pair.some(isRepositoryWide))];
}
