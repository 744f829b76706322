import type { IssueKey } from '@issueops/records';
import { homeWithoutIssue, UsageError, type Workspace, writableIssue } from '@issueops/workspace';
import { lookUpIssue } from '../fetch/look-up-issue';
import { moveBranchRecords } from './branch-records';

/** Where a write that the user asked for goes. Null is the branch, on this machine; a guess will not do. */
export async function destinationOf(
  workspace: Workspace,
  flag?: IssueKey,
  { dryRun = false }: { dryRun?: boolean } = {},
): Promise<IssueKey | null> {
  const { branch } = workspace.checkout;
  const current = await lookUpIssue(workspace, flag);
  // First, so that the new record meets the branch's earlier ones where they now belong.
  if (!flag && !dryRun) await moveBranchRecords(workspace, branch);
  const issue = writableIssue(current, { approved: true }) ?? homeWithoutIssue(workspace, branch);
  if (issue !== null || branch !== null) return issue;
  const example = current?.key ?? '<number>';
  throw new UsageError(
    `Nothing was recorded, because HEAD is detached${current ? ` and #${current.key} is only a guess (${current.foundBy})` : ''}. ` +
      `Add --issue ${example}, or --issue repo for the whole repository, or pin this checkout with \`issueops use ${example}\`.`,
  );
}
