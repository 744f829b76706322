import { closedIssues } from '@issueops/github';
import type { IssueKey } from '@issueops/records';
import { type CurrentIssue, currentIssue, namedIssue } from '../place/current-issue';
import type { Workspace } from '../place/workspace';
import { addressOf, githubOf, together } from './connection';
import { cleanTitle } from './posts';

/** A pull request from one of these is long past, or is about many issues. */
const TRUNK = /^(main|master|trunk|develop|dev|next|staging|production)$/;

export async function refreshInProgress(workspace: Workspace): Promise<void> {
  const github = await githubOf(workspace);
  const labels = [workspace.settings.inProgressLabel];
  const { items } = await github.issuePage({ state: 'open', labels, sort: 'updated', direction: 'desc', perPage: 20 });
  // Someone with triage rights chose to label these, whoever wrote the title.
  const inProgress = items.map(({ number, title }) => ({ number, title: cleanTitle(workspace, title) }));
  workspace.cache.updateFacts(() => ({ inProgress }));
}

export async function refreshPullRequest(workspace: Workspace, branch: string | null): Promise<void> {
  if (!branch || TRUNK.test(branch)) return;
  const github = await githubOf(workspace);
  const address = addressOf(workspace);
  const owners = workspace.remotes.owners.length ? workspace.remotes.owners.slice(0, 4) : [address.owner];
  const pulls = await Promise.all(owners.map((owner) => github.pullRequestFor(owner, branch)));
  const [pull] = pulls.filter((each) => each !== null).sort((a, b) => b.number - a.number);
  workspace.cache.updateFacts(({ pullRequests }) => {
    const others = Object.entries(pullRequests)
      .filter(([name]) => name !== branch)
      .slice(-200);
    const ours = pull ? [[branch, { number: pull.number, closes: closedIssues(pull.body, address) }] as const] : [];
    return { pullRequests: Object.fromEntries([...others, ...ours]) };
  });
}

/** The current issue, asking GitHub only if nobody named one. Without an answer the cache decides. */
export async function lookUpIssue(
  workspace: Workspace,
  flag?: IssueKey,
  branch = workspace.checkout.branch,
): Promise<CurrentIssue | null> {
  if (workspace.repository && !namedIssue(workspace, flag, branch)) {
    await together([refreshPullRequest(workspace, branch), refreshInProgress(workspace)]).catch(() => undefined);
  }
  return currentIssue(workspace, flag, branch);
}
