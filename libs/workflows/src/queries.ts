import { type IssueView, tasksByPriority } from '@issueops/recall';
import type { Category, Delivery, IssueKey, Kind, MemoryRecord, Relation, Status } from '@issueops/records';
import { Mining } from '@issueops/store';
import { explain } from './errors';
import { lookUpIssue } from './fetching/look-up-issue';
import { lookUpRecord } from './fetching/look-up-record';
import { refreshBriefing } from './fetching/refresh-briefing';
import { refreshRecords } from './fetching/refresh-issue';
import { type CurrentIssue, currentIssue } from './place/current-issue';
import type { Workspace } from './place/workspace';
import { NoSuchRecord } from './reading/find-record';
import { allRecords } from './reading/record-log';
import { reindex } from './reading/reindex';
import { viewIssue } from './reading/view-issue';

/** The whole log after refreshing one issue, and why that failed, in which case the cache answers. */
async function refreshed(
  workspace: Workspace,
  issue: IssueKey | null,
): Promise<{ log: MemoryRecord[]; unrefreshed: string | null }> {
  if (!workspace.repository || issue === null) return { log: allRecords(workspace), unrefreshed: null };
  const unrefreshed = await refreshRecords(workspace, issue).then(() => null, explain);
  // The next briefing gets a 304 for this issue, so it would not know that its indexes are behind.
  return { log: await reindex(workspace), unrefreshed };
}

export async function brief(
  workspace: Workspace,
  options: { issue?: IssueKey; offline?: boolean },
): Promise<IssueView> {
  const unrefreshed = options.offline
    ? 'GitHub was not asked.'
    : (await refreshBriefing(workspace, options.issue))?.message;
  return viewIssue(workspace, currentIssue(workspace, options.issue), unrefreshed);
}

export interface ListFilter {
  issue?: IssueKey;
  all?: boolean;
  kind?: Kind;
  status?: Status | 'all';
  delivery?: Delivery;
  category?: Category;
}

export interface Listed {
  /** Records that lost a race for their slug, whatever the filter, until someone settles it. */
  conflicts: MemoryRecord[];
  /** Null when the list covers the whole repository. */
  issue: CurrentIssue | null;
  records: MemoryRecord[];
  unrefreshed: string | null;
}

/** The current issue's records, or every issue's if `all` is set or there is no current one. */
export async function list(workspace: Workspace, filter: ListFilter): Promise<Listed> {
  const { kind, status = 'active', delivery, category } = filter;
  const issue = filter.all ? null : await lookUpIssue(workspace, filter.issue);
  const { log, unrefreshed } = await refreshed(workspace, issue?.key ?? null);
  const key = issue && currentIssue(workspace, issue.key)?.key;
  const records = log.filter(
    (record) =>
      (!key || record.issue === key) &&
      (!kind || record.kind === kind) &&
      (status === 'all' || record.status === status) &&
      (delivery ? record.delivery === delivery : record.delivery !== 'draft') &&
      (!category || record.category === category),
  );
  const conflicts = log.filter((record) => record.conflictsWith && (!key || record.issue === key));
  return { issue, records: tasksByPriority(records), conflicts, unrefreshed };
}

export interface Shown {
  record: MemoryRecord;
  /** The chain of supersession that it is part of, oldest first. Empty if there is none. */
  history: MemoryRecord[];
  neighbours: { relation: Relation; direction: 'out' | 'in'; record: MemoryRecord }[];
  /** Why it is not on GitHub. */
  problem: string | null;
  unrefreshed: string | null;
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
  const { id, issue } = await lookUpRecord(workspace, ref);
  const { log: records, unrefreshed } = await refreshed(workspace, issue);
  const record = records.find((each) => each.id === id && each.issue === issue);
  if (!record) throw new NoSuchRecord(ref);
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
  return {
    record: { ...record, evidence },
    history: historyOf(records, record),
    neighbours,
    problem: workspace.outbox.find(record)?.problem ?? null,
    unrefreshed,
  };
}
