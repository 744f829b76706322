import type { MemoryRecord } from '@issueops/records';
import type { IssueView } from './issue-view';

export type Contradiction = [MemoryRecord, MemoryRecord];

/** The pairs of active records that a `contradicts` link joins, each once, whichever end holds the link. */
export function contradictionsIn(records: MemoryRecord[]): Contradiction[] {
  const active = records.filter(({ status, delivery }) => status === 'active' && delivery !== 'draft');
  const claims = active.flatMap((from) =>
    from.links.filter(({ relation }) => relation === 'contradicts').map((link) => ({ from, link })),
  );
  if (!claims.length) return [];
  const byId = new Map(records.map((record) => [record.id, record]));
  const byRef = new Map(records.map((record) => [record.ref, record]));
  const pairs = new Map<string, Contradiction>();
  for (const { from, link } of claims) {
    const to = byId.get(link.id) ?? byRef.get(link.ref);
    if (to?.status !== 'active' || to.delivery === 'draft' || to.id === from.id) continue;
    pairs.set([from.id, to.id].sort().join(' '), [from, to]);
  }
  return [...pairs.values()];
}

/** Those with an end on this issue, on its parent or in force across the repository; the nearest first. */
export function contradictionsOf(view: IssueView): Contradiction[] {
  const near = new Set([...view.records, ...(view.parent?.records ?? [])]);
  const isNear = (pair: Contradiction): boolean => pair.some((record) => near.has(record));
  const isShared = (pair: Contradiction): boolean =>
    pair.some(({ scope, issue }) => scope === 'cross-issue' || issue === 'repo');
  const pairs = contradictionsIn([...view.shared.records, ...view.neighbours, ...near]);
  return [...pairs.filter(isNear), ...pairs.filter((pair) => !isNear(pair) && isShared(pair))];
}
