import type { Proposal } from '@issueops/extractor';
import type { IssueKey } from '@issueops/records';
import { refreshPullRequest } from '../fetching/look-up-issue';
import { issueOfBranch } from '../place/branch-issue';
import { currentIssue, keyOf, namedIssue, pinOf } from '../place/current-issue';
import type { Workspace } from '../place/workspace';
import { ownership } from './transcripts';

/** People often pin a branch only when they come to record something. */
const PIN_REACHES_BACK_MS = 24 * 3600_000;
const MOST_LOOKUPS = 30;

export type Filing = (where: Pick<Proposal, 'branch' | 'cwd' | 'time'>) => Promise<IssueKey | null>;

/** Finds a proposal's issue from the branch at its turn. Another repository's branch names mean nothing here. */
export function filingOf(
  workspace: Workspace,
  roots: string[],
  { issue, online }: { issue?: IssueKey; online: boolean },
): Filing {
  const isOurs = ownership(workspace, roots);
  const lookups = new Map<string, Promise<void>>();
  return async ({ branch, cwd, time }) => {
    if (issue) return keyOf(workspace, issue);
    if (!branch || !isOurs(cwd)) return null;
    const pinned = Date.parse(pinOf(workspace, branch)?.at ?? '');
    // Months of work on main do not belong to the issue that it is pinned to today.
    if (Date.parse(time ?? '') < pinned - PIN_REACHES_BACK_MS)
      return issueOfBranch(branch, workspace.settings['branch.issuePattern']);
    if (online && workspace.repository && !namedIssue(workspace, undefined, branch)) {
      if (!lookups.has(branch) && lookups.size < MOST_LOOKUPS)
        lookups.set(
          branch,
          refreshPullRequest(workspace, branch).catch(() => undefined),
        );
      await lookups.get(branch);
    }
    const current = currentIssue(workspace, undefined, branch);
    return current && !current.guess ? current.key : null;
  };
}
