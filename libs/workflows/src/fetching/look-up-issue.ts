import { closedIssues } from '@issueops/github';
import type { IssueKey } from '@issueops/records';
import type { IssueHeading } from '@issueops/store';
import { explain } from '../errors';
import { type CurrentIssue, currentIssue, namedIssue } from '../place/current-issue';
import type { Workspace } from '../place/workspace';
import { addressOf, githubOf, isPassing, together } from './connection';
import { cleanTitle } from './posts';
import { projectColumn } from './project-column';

const MOST_IN_PROGRESS = 20;
/** A pull request from one of these is long past, or is about many issues. */
const TRUNK = /^(main|master|trunk|develop|dev|next|staging|production)$/;

/** Fails only if the labelled issues cannot be read. Trouble with the project is reported, and stops nothing. */
export async function refreshInProgress(workspace: Workspace, columnDeadline?: number): Promise<void> {
  const { cache, settings, state } = workspace;
  const github = await githubOf(workspace);
  const labels = [settings.inProgressLabel];
  const [labelled, board] = await Promise.allSettled([
    github.issuePage({ state: 'open', labels, sort: 'updated', direction: 'desc', perPage: MOST_IN_PROGRESS }),
    projectColumn(workspace, columnDeadline),
  ]);
  if (labelled.status === 'rejected') throw labelled.reason;
  if (board.status === 'rejected') state.problems.add(explain(board.reason));

  // Someone with triage rights, or with access to the project, chose these, whoever wrote the title.
  const headings = (issues: IssueHeading[]): IssueHeading[] =>
    issues.slice(0, MOST_IN_PROGRESS).map(({ number, title }) => ({ number, title: cleanTitle(workspace, title) }));
  cache.updateFacts((facts) => {
    const column =
      board.status === 'fulfilled' ? headings(board.value) : isPassing(board.reason) ? (facts.column ?? []) : [];
    const others = labelled.value.items.filter(({ number }) => !column.some((issue) => issue.number === number));
    return { column, inProgress: [...column, ...headings(others)] };
  });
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
