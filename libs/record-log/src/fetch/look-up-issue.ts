import { closedIssues, namedIssues } from '@issueops/github';
import type { IssueKey } from '@issueops/records';
import type { IssueHeading } from '@issueops/store';
import {
  addressOf,
  allSettledOrThrow,
  branchStartedAt,
  type CurrentIssue,
  currentIssue,
  errorMessage,
  githubOf,
  isDefaultBranch,
  isNoSuchIssue,
  isTransient,
  mentionsOf,
  namedIssue,
  refreshCommitMentions,
  saveMentions,
  savePullRequest,
  TRUNKS,
  type Workspace,
  writableIssue,
} from '@issueops/workspace';
import { warnIfRefused } from './recheck';
import { unsentOn } from '../read/record-log';
import { cleanTitle } from './posts';
import { projectColumn } from './project-column';
import { refreshRecords, tryRefresh } from './refresh-issue';

const MAX_IN_PROGRESS = 20;

/** Throws only if the labelled issues cannot be fetched. An error from the project board is only reported. */
export async function refreshInProgress(workspace: Workspace, columnDeadline?: number): Promise<void> {
  const { cache, secrets, settings, state } = workspace;
  const github = await githubOf(workspace);
  const labels = [settings.inProgressLabel];
  const [labelled, board] = await Promise.allSettled([
    github.issuePage({ state: 'open', labels, sort: 'updated', direction: 'desc', perPage: MAX_IN_PROGRESS }),
    projectColumn(workspace, columnDeadline),
  ]);
  if (labelled.status === 'rejected') throw labelled.reason;
  if (board.status === 'rejected') state.problems.add(errorMessage(board.reason));

  // These titles are shown whoever wrote them: someone with triage rights or project access chose the issues.
  const headings = (issues: IssueHeading[]): IssueHeading[] =>
    issues.slice(0, MAX_IN_PROGRESS).map(({ number, title }) => ({ number, title: cleanTitle(secrets, title) }));
  cache.updateFacts((facts) => {
    const column =
      board.status === 'fulfilled' ? headings(board.value) : isTransient(board.reason) ? (facts.column ?? []) : [];
    const others = labelled.value.items.filter(({ number }) => !column.some((issue) => issue.number === number));
    return { column, inProgress: [...column, ...headings(others)] };
  });
}

async function refreshDefaultBranch(workspace: Workspace): Promise<void> {
  const { defaultBranch } = await (await githubOf(workspace)).access();
  workspace.cache.updateFacts(() => ({ defaultBranch }));
}

async function refreshPullRequest(workspace: Workspace, branch: string): Promise<void> {
  const github = await githubOf(workspace);
  const address = addressOf(workspace.repository);
  const owners = workspace.remotes.owners.length ? workspace.remotes.owners.slice(0, 4) : [address.owner];
  const pulls = await Promise.all(owners.map((owner) => github.pullRequestFor(owner, branch)));
  const [pull] = pulls
    .filter((each) => each !== null)
    .sort((a, b) => Number(b.open) - Number(a.open) || b.number - a.number);
  // One that closed before this branch was made is of an earlier branch with the same name.
  const isEarlier = Date.parse(pull?.closedAt ?? '') < (branchStartedAt(workspace.checkout, branch) ?? 0);
  if (!pull || isEarlier) return savePullRequest(workspace.cache, branch, null);
  const { number, open, closedAt, title, body } = pull;
  const [closes, names] = [closedIssues(body, address), namedIssues(`${title}\n${body}`, address)];
  savePullRequest(workspace.cache, branch, { number, open, closedAt, closes, names });
}

/** A typo in a commit message must not send the branch's records to an issue that does not exist. */
async function checkClosedByCommits(workspace: Workspace, branch: string): Promise<void> {
  const [number, ...others] = mentionsOf(workspace.cache, branch).closedByCommits ?? [];
  if (!number || others.length || workspace.cache.issue(number)?.details) return;
  await refreshRecords(workspace, number).catch((error: unknown) => {
    if (!isNoSuchIssue(error)) throw error;
    saveMentions(workspace, branch, { closedByCommits: [] });
  });
}

/** Caches what links a branch to an issue, other than its name: its commits and its pull request. */
export async function refreshBranch(workspace: Workspace, branch: string | null): Promise<void> {
  if (!branch || isDefaultBranch(workspace.cache, branch)) return;
  const isTrunk = TRUNKS.includes(branch);
  if (!isTrunk) refreshCommitMentions(workspace, branch);
  if (!workspace.repository) return;
  const links = isTrunk
    ? []
    : [refreshPullRequest(workspace, branch).catch(warnIfRefused(workspace)), checkClosedByCommits(workspace, branch)];
  await allSettledOrThrow([refreshDefaultBranch(workspace), ...links]);
}

/** The current issue. It asks GitHub only if nobody named one, and falls back on the cache if that fails. */
export async function lookUpIssue(
  workspace: Workspace,
  flag?: IssueKey,
  branch = workspace.checkout.branch,
): Promise<CurrentIssue | null> {
  if (!namedIssue(workspace, flag, branch)) {
    const guesses = workspace.repository ? [refreshInProgress(workspace)] : [];
    await allSettledOrThrow([refreshBranch(workspace, branch), ...guesses]).catch(() => undefined);
  }
  return currentIssue(workspace, flag, branch);
}

/** `lookUpIssue` for automatic writes. It also fetches the evidence for a number in the branch's name. */
export async function lookUpBackedIssue(
  workspace: Workspace,
  flag?: IssueKey,
  branch = workspace.checkout.branch,
): Promise<CurrentIssue | null> {
  const named = namedIssue(workspace, flag, branch);
  if (named?.unbacked) {
    const isUnreachable = await refreshRecords(workspace, named.key).then(() => false, isTransient);
    if (!isUnreachable && namedIssue(workspace, flag, branch)?.unbacked)
      await refreshBranch(workspace, branch).catch(() => undefined);
  }
  const current = await lookUpIssue(workspace, flag, branch);
  const issue = writableIssue(current);
  const hasWaiting = unsentOn(workspace.outbox, null).some((entry) => entry.branch === branch);
  // The branch's records move only to an issue that is known to exist.
  if (hasWaiting && typeof issue === 'number' && !workspace.cache.issue(issue)?.details)
    await tryRefresh(workspace, [issue]);
  return current;
}
