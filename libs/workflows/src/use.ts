import type { IssueKey } from '@issueops/records';
import { explain, UsageError } from './errors';
import { failedFor } from './fetching/connection';
import { refreshRecords } from './fetching/refresh-issue';
import { pinIssue } from './place/pin-issue';
import type { Workspace } from './place/workspace';

export interface Pinned {
  issue: IssueKey | null;
  branch: string | null;
  title: string | null;
  /** Why the issue could not be checked. */
  problem: string | null;
}

/** Pins the branch to an issue, or with null removes its pin. A number that is surely no issue is refused. */
export async function use(workspace: Workspace, issue: IssueKey | null, dryRun = false): Promise<Pinned> {
  const pinned: Pinned = { issue, branch: workspace.checkout.branch, title: null, problem: null };
  try {
    if (issue && workspace.repository)
      pinned.title = (await refreshRecords(workspace, issue))[0]?.details?.title ?? null;
  } catch (error) {
    if (failedFor(error, 'pull-request', 'gone', 'moved')) throw new UsageError(error.message);
    pinned.problem = explain(error);
  }
  if (!dryRun) pinIssue(workspace, issue);
  return pinned;
}
