import type { IssueKey } from '@issueops/records';
import type { Session } from '@issueops/store';
import {
  branchStartedAt,
  currentIssue,
  fallbackIssue,
  type GitContext,
  isDefaultBranch,
  otherIssuesOfBranch,
  type Workspace,
} from '@issueops/workspace';
import type { Filing } from '../extract/filing';
import { branchesSince } from '../handoff/git-facts';
import { branchFinder, isInOtherRepository, lastActive } from '../handoff/new-work';
import { automaticIssue } from '../handoff/session-issue';

/** What was said on the default branch belongs to the branch that the session went on to make, if it made one. */
function branchMadeAfter(workspace: GitContext, session: Session, time: string | null): string | undefined {
  const since = Math.max(Date.parse(session.started_at), Date.parse(time ?? '') || 0) - 1000;
  const until = lastActive(session);
  const made = [...branchesSince(workspace, session.started_at), session.branch ?? []].flat().flatMap((branch) => {
    const at = branchStartedAt(workspace.checkout, branch);
    return at !== null && at > since && at <= until ? { branch, at } : [];
  });
  return made.sort((a, b) => a.at - b.at)[0]?.branch;
}

/** Chooses the issue and branch for each candidate that a checkpoint finds. */
export function checkpointFiling(workspace: Workspace, session: Session): Filing {
  const branchOf = branchFinder(workspace, session);
  const issues = new Map<string | null, Promise<IssueKey | null>>();
  return async ({ branch: recorded, cwd, time }) => {
    // What was said in another repository stays a draft.
    if (isInOtherRepository(workspace, cwd)) return { issue: null };
    const branch = isDefaultBranch(workspace.cache, recorded)
      ? (branchMadeAfter(workspace, session, time) ?? recorded)
      : branchOf(recorded);
    if (!issues.has(branch)) issues.set(branch, automaticIssue(workspace, session, branch));
    const issue = (await issues.get(branch)) ?? fallbackIssue(workspace, branch);
    const beside = otherIssuesOfBranch(workspace, currentIssue(workspace, undefined, branch), branch);
    return { issue, unconfirmedOn: { branch, beside } };
  };
}
