import type { IssueKey } from '@issueops/records';
import { explain, UsageError } from './errors';
import { failedFor } from './fetching/connection';
import { refreshRecords } from './fetching/refresh-issue';
import { updateMemory } from './memory';
import { pinIssue } from './place/pin-issue';
import type { Workspace } from './place/workspace';
import { reindex } from './reading/reindex';
import { moveBranchRecords } from './writing/branch-records';
import { deliver } from './writing/deliver';

export interface Pinned {
  issue: IssueKey | null;
  branch: string | null;
  title: string | null;
  /** Why the issue could not be checked. */
  problem: string | null;
}

/** Pins the branch to an issue, where its records then move, or with null removes its pin. A number that is surely no issue is refused. */
export async function use(workspace: Workspace, issue: IssueKey | null, dryRun = false): Promise<Pinned> {
  const pinned: Pinned = { issue, branch: workspace.checkout.branch, title: null, problem: null };
  try {
    if (issue && workspace.repository)
      pinned.title = (await refreshRecords(workspace, issue))[0]?.details?.title ?? null;
  } catch (error) {
    if (failedFor(error, 'pull-request', 'gone', 'moved')) throw new UsageError(error.message);
    pinned.problem = explain(error);
  }
  if (dryRun) return pinned;
  pinIssue(workspace, issue);
  if (await moveBranchRecords(workspace, pinned.branch)) {
    pinned.problem ??= (await deliver(workspace, [issue])).problems[0] ?? null;
    updateMemory(workspace, await reindex(workspace));
  }
  return pinned;
}
