import type { IssueKey } from '@issueops/records';
import { errorMessage, failedFor, pinIssue, UsageError, type Workspace } from '@issueops/workspace';
import { deliver } from './deliver/deliver';
import { refreshRecords } from './fetch/refresh-issue';
import { updateMemory } from './memory';
import { moveBranchRecords } from './write/branch-records';

export interface Pinned {
  issue: IssueKey | null;
  branch: string | null;
  title: string | null;
  /** How many of the branch's records moved to the issue. */
  moved: number;
  /** Why the issue could not be checked. */
  problem: string | null;
}

/** Pins the branch to an issue and moves its records there; null unpins. Refuses what GitHub says is no issue. */
export async function use(workspace: Workspace, issue: IssueKey | null, dryRun = false): Promise<Pinned> {
  const pinned: Pinned = { issue, branch: workspace.checkout.branch, title: null, moved: 0, problem: null };
  try {
    if (issue && workspace.repository)
      pinned.title = (await refreshRecords(workspace, issue))[0]?.details?.title ?? null;
  } catch (error) {
    if (failedFor(error, 'pull-request', 'gone', 'moved')) throw new UsageError(error.message);
    pinned.problem = errorMessage(error);
  }
  if (dryRun) return pinned;
  pinIssue(workspace, issue);
  pinned.moved = await moveBranchRecords(workspace, pinned.branch);
  if (pinned.moved) {
    pinned.problem ??= (await deliver(workspace, [issue])).problems[0] ?? null;
    updateMemory(workspace);
  }
  return pinned;
}
