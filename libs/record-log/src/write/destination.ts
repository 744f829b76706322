import type { IssueKey } from '@issueops/records';
import { fallbackIssue, UsageError, type Workspace, writableIssue } from '@issueops/workspace';
import { lookUpIssue } from '../fetch/look-up-issue';
import { moveBranchRecords } from './branch-records';

/** The issue for a write that the user asked for, never a guess. Null means the branch, on this machine. */
export async function destinationOf(
  workspace: Workspace,
  flag?: IssueKey,
  { dryRun = false }: { dryRun?: boolean } = {},
): Promise<IssueKey | null> {
  const { branch } = workspace.checkout;
  const current = await lookUpIssue(workspace, flag);
  // Move the branch's earlier records first, so that the new one is checked against them on their issue.
  if (!flag && !dryRun) await moveBranchRecords(workspace, branch);
  const issue = writableIssue(current, { approved: true }) ?? fallbackIssue(workspace, branch);
  if (issue !== null || branch !== null) return issue;
  const example = current?.key ?? '<number>';
  throw new UsageError(
    `Nothing was recorded, because HEAD is detached${current ? ` and #${current.key} is only a guess (${current.foundBy})` : ''}. ` +
      `Add --issue ${example}, or --issue repo for the whole repository, or pin this checkout with \`issueops use ${example}\`.`,
  );
}
