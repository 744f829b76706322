import { tasksByPriority } from '@issueops/recall';
import { isRepositoryWide, type IssueKey, type MemoryRecord, type Status } from '@issueops/records';
import { type CurrentIssue, currentIssue, otherIssuesOfBranch, type Workspace } from '@issueops/workspace';
import { lookUpIssue } from './fetch/look-up-issue';
import { withAdrs } from './indexes/adr-index';
import { withCodeMarks } from './read/code-marks';
import { refreshedLog } from './refreshed-log';

export interface ListFilter extends Partial<Pick<MemoryRecord, 'kind' | 'delivery' | 'category'>> {
  issue?: IssueKey;
  all?: boolean;
  /** Only stale records, and from every issue unless one is named. */
  stale?: boolean;
  /** Only records that hold for the whole repository, also from every issue unless one is named. */
  shared?: boolean;
  status?: Status | 'all';
}

export interface Listed {
  /** Records whose slug another record took first. They are listed whatever the filter, until that is resolved. */
  conflicts: MemoryRecord[];
  /** Null when the list covers the whole repository. */
  issue: CurrentIssue | null;
  records: MemoryRecord[];
  fetchError: string | null;
}

/** The current issue's records, or every issue's if `all` is set or there is no current one. */
export async function list(workspace: Workspace, filter: ListFilter): Promise<Listed> {
  const { kind, status = 'active', delivery, category } = filter;
  const issue =
    filter.all || ((filter.stale || filter.shared) && !filter.issue)
      ? null
      : await lookUpIssue(workspace, filter.issue);
  const { log, fetchError } = await refreshedLog(workspace, issue?.key ?? null);
  const key = issue && currentIssue(workspace, issue.key)?.key;
  const beside = otherIssuesOfBranch(workspace, issue);
  const isOfBranch = (record: MemoryRecord): boolean =>
    record.issue === null
      ? record.kind !== 'handoff' && record.branch === workspace.checkout.branch
      : beside.includes(record.issue);
  const matching = withAdrs(workspace, log).filter(
    (record) =>
      (!key || record.issue === key || (!filter.issue && isOfBranch(record))) &&
      (!filter.shared || (isRepositoryWide(record) && record.kind !== 'handoff')) &&
      (!kind || record.kind === kind) &&
      (status === 'all' || record.status === status) &&
      (delivery ? record.delivery === delivery : record.delivery !== 'draft') &&
      (!category || record.category === category),
  );
  const records = withCodeMarks(workspace, matching).filter(({ stale }) => !filter.stale || stale);
  const conflicts = log.filter((record) => record.conflictsWith && (!key || record.issue === key));
  return { issue, records: tasksByPriority(records), conflicts, fetchError };
}
