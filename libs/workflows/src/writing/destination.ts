import type { IssueKey } from '@issueops/records';
import { UsageError } from '../errors';
import { lookUpIssue } from '../fetching/look-up-issue';
import type { Workspace } from '../place/workspace';

/** The issue that a write goes to. A guess will not do; with no remote, what names no issue belongs to the repository. */
export async function destinationOf(workspace: Workspace, flag?: IssueKey): Promise<IssueKey> {
  const current = await lookUpIssue(workspace, flag);
  if (current && !current.guess) return current.key;
  if (!workspace.repository) return 'repo';
  const example = current?.key ?? '<number>';
  throw new UsageError(
    `Nothing was recorded, because ${current ? `#${current.key} is only a guess (${current.foundBy})` : 'this branch names no issue'}. ` +
      `Add --issue ${example}, or --issue repo for the whole repository, or pin the branch with \`issueops use ${example}\`.`,
  );
}
