import { GitHubError } from '@issueops/github';
import type { IssueHeading } from '@issueops/store';
import { addressOf, githubOf, UsageError, type Workspace } from '@issueops/workspace';

/** The open issues in the configured project column; none while Projects is off. It times out at `deadline`. */
export async function projectColumn(workspace: Workspace, deadline?: number): Promise<IssueHeading[]> {
  const { settings } = workspace;
  if (!settings['projects.enabled']) return [];
  const number = settings['projects.number'];
  if (number === null) {
    throw new UsageError("No project is named. Set issueops.projects.number to the number in the project's address.");
  }
  const owner = settings['projects.owner'] ?? addressOf(workspace.repository).owner;
  const column = (await githubOf(workspace)).column({ owner, number, status: settings['projects.status'] });
  if (deadline === undefined) return column;

  return new Promise((resolve, reject) => {
    const late = new GitHubError('timeout', `Project ${number} of ${owner} did not answer in time. Try again later.`);
    const timer = setTimeout(() => reject(late), Math.max(0, deadline - Date.now()));
    void column.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
