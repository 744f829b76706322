import {
  issueEntries,
  refreshBranch,
  refreshGhsIssue,
  refreshInProgress,
  refreshRecords,
  refreshViewer,
  syncCiDrafts,
} from '@issueops/record-log';
import { derivedId, fold, type IssueKey } from '@issueops/records';
import { LockBusy, shareWork } from '@issueops/store';
import {
  allSettledOrThrow,
  currentIssue,
  errorMessage,
  followBranch,
  isTransient,
  type LocalState,
  namedIssue,
  otherIssuesOfBranch,
  type Workspace,
} from '@issueops/workspace';

export interface FetchError {
  message: string;
  /** Worth trying again soon. */
  transient: boolean;
}

/** If no issue is named, one from the project's column is fetched next, so the column gets only part of the time. */
function columnDeadline(workspace: LocalState, flag?: IssueKey): number | undefined {
  const { deadline } = workspace;
  return deadline === undefined || namedIssue(workspace, flag) ? undefined : deadline - (deadline - Date.now()) / 3;
}

/**
 * Fetches what a briefing shows, with all independent requests in parallel. Only a failure to fetch the current issue
 * is returned. For everything else the cache is used.
 */
export async function refreshBriefing(workspace: Workspace, flag?: IssueKey): Promise<FetchError | null> {
  const { branch } = workspace.checkout;
  followBranch(workspace, branch);
  if (!workspace.repository) {
    if (!namedIssue(workspace, flag)) await refreshBranch(workspace, branch);
    return null;
  }

  const viewer = refreshViewer(workspace);
  const inProgress = refreshInProgress(workspace, columnDeadline(workspace, flag));
  const stateIssue = refreshRecords(workspace, 'repo', viewer);
  const ghsIssue = refreshGhsIssue(workspace, viewer);
  const asked = new Map<IssueKey, typeof stateIssue>([['repo', stateIssue]]);
  const refreshOnce = (key: IssueKey): typeof stateIssue => {
    const issues = asked.get(key) ?? refreshRecords(workspace, key, viewer);
    asked.set(key, issues);
    return issues;
  };
  const refreshCurrent = async (): Promise<void> => {
    const first = namedIssue(workspace, flag);
    // The issue's title or assignee may confirm the branch's number. If not, its commits or pull request may name one.
    if (first?.unbacked)
      await refreshOnce(first.key).catch((error: unknown) => isTransient(error) && Promise.reject(error));
    const named = first?.unbacked ? namedIssue(workspace, flag) : first;
    if (!named) await allSettledOrThrow([refreshBranch(workspace, branch), inProgress]);
    else if (named.unbacked) await refreshBranch(workspace, branch).catch(() => undefined);
    const current = currentIssue(workspace, flag);
    if (!current) return;
    const beside = flag ? [] : otherIssuesOfBranch(workspace, current).map((key) => refreshOnce(key).catch(() => []));
    const [[issue]] = await Promise.all([refreshOnce(current.key), ...beside]);
    const entries = issueEntries(workspace, current.key, issue && [issue]);
    if (entries.some((entry) => entry.kind === 'handoff' && entry.proposals))
      syncCiDrafts(workspace.outbox, fold(entries));
    if (issue?.details?.parent) await refreshRecords(workspace, issue.details.parent, viewer).catch(() => undefined);
  };
  const [result] = await Promise.allSettled([refreshCurrent(), viewer, inProgress, stateIssue, ghsIssue]);

  return result.status === 'fulfilled'
    ? null
    : { message: errorMessage(result.reason), transient: isTransient(result.reason) };
}

/** `refreshBriefing`, unless another session in this checkout has finished one since `since`, or is about to. */
export async function sharedRefresh(workspace: Workspace, since: number): Promise<FetchError | null> {
  const { state, checkout, repository, deadline = Infinity } = workspace;
  if (!repository) return refreshBriefing(workspace);
  const asked = derivedId(repository, checkout.branch ?? '', namedIssue(workspace)?.key ?? '');
  const { error } = await shareWork<{ asked: string; error: FetchError | null }>(
    state,
    {
      name: `briefing-${derivedId(checkout.root)}`,
      waitMs: deadline - Date.now(),
      isEnough: ({ endedAt, result }) => endedAt > since && result.asked === asked && !result.error?.transient,
    },
    async () => ({ asked, error: await refreshBriefing(workspace) }),
  ).catch((failure: unknown) => {
    if (!(failure instanceof LockBusy)) throw failure;
    return { error: { message: 'Another session here is still waiting for GitHub.', transient: true } };
  });
  return error;
}
