import type { IssueKey } from '@issueops/records';
import { type Cache, type Pin, readPins, savePin } from '@issueops/store';
import { branchStartedAt } from '../git/branch-log';
import type { Checkout } from '../git/checkout';
import type { LocalState, Workspace } from '../workspace';
import { isBacked } from './backing';
import { isDefaultBranch, mentionsOf, pullRequestOf } from './branch-facts';
import { issueOfBranch } from './branch-issue';

export interface CurrentIssue {
  key: IssueKey;
  foundBy: string;
  /** A guess may be shown, but nothing is written to it until the user picks it. */
  guess: boolean;
  /**
   * Nothing confirms this issue yet: it is only a number in the branch's name (see `isBacked`), or was pinned to an
   * earlier branch of that name. Only what the user approves is written there. Once fetched, it is also a `guess`.
   */
  unbacked?: boolean;
  /** While it is unbacked, automatic writes go here: to what the branch's pull request or commits link to. */
  instead?: CurrentIssue | null;
  isPullRequest?: boolean;
}

const pinPlace = (checkout: Checkout, branch: string | null): string => branch ?? checkout.root;

export const pinOf = (workspace: LocalState, branch: string | null): Pin | undefined =>
  readPins(workspace.state, workspace.repository).find(({ place }) => place === pinPlace(workspace.checkout, branch));

/** Pins the current branch to an issue; null removes its pin. */
export function pinIssue(workspace: LocalState, issue: IssueKey | null): void {
  const { state, repository, checkout } = workspace;
  savePin(state, { repository, place: pinPlace(checkout, checkout.branch), issue, at: new Date().toISOString() });
}

/** The state issue has a number too, but its records belong to `repo`. */
export const keyOf = (cache: Cache, issue: IssueKey): IssueKey =>
  issue !== 'repo' && cache.facts().stateIssues.includes(issue) ? 'repo' : issue;

/** The issue named by `--issue`, a pin or the branch's name. Finding it takes no request. */
export function namedIssue(
  workspace: LocalState,
  flag?: IssueKey,
  branch = workspace.checkout.branch,
): CurrentIssue | null {
  const { cache, checkout, repository, settings } = workspace;
  const found = (issue: IssueKey, foundBy: string) => ({ key: keyOf(cache, issue), foundBy, guess: false });
  if (flag) return found(flag, 'as asked');
  const pin = pinOf(workspace, branch);
  if (pin?.issue) {
    const isEarlier = branch && Date.parse(pin.at ?? '') < (branchStartedAt(checkout, branch) ?? 0);
    if (!isEarlier || pin.issue === 'repo')
      return found(pin.issue, `pinned to ${branch ? `branch ${branch}` : 'this checkout'}`);
    return { ...found(pin.issue, `pinned to an earlier branch named ${branch}`), unbacked: true, guess: true };
  }
  const number = branch && issueOfBranch(branch, settings['branch.issuePattern']);
  if (!number) return null;
  const named = found(number, `named by branch ${branch}`);
  if (!repository) return named;
  const details = cache.issue(number)?.details;
  if (details?.isPullRequest) return null;
  return isBacked(workspace, branch, number) ? named : { ...named, unbacked: true, guess: Boolean(details) };
}

/** The one issue that the branch's pull request or commits close, or else its open pull request. */
function linkedIssue(cache: Cache, branch: string | null): CurrentIssue | null {
  const only = (numbers: number[] | undefined, foundBy: string): CurrentIssue | null =>
    numbers?.length === 1 && numbers[0] ? { key: numbers[0], foundBy, guess: false } : null;
  const pull = pullRequestOf(cache, branch);
  return (
    only(pull?.closes, `closed by this branch's pull request #${pull?.number}`) ??
    only(mentionsOf(cache, branch).closedByCommits, "closed by this branch's commits") ??
    (pull?.open ? { key: pull.number, foundBy: 'opened from this branch', guess: false, isPullRequest: true } : null)
  );
}

/** Every issue that this branch may be about, the likeliest first, as far as the cache knows. */
export function candidateIssues(
  workspace: LocalState,
  flag?: IssueKey,
  branch = workspace.checkout.branch,
): CurrentIssue[] {
  const named = namedIssue(workspace, flag, branch);
  if (named) return [named.unbacked ? { ...named, instead: linkedIssue(workspace.cache, branch) } : named];
  const linked = linkedIssue(workspace.cache, branch);
  if (linked) return [linked];
  const pull = pullRequestOf(workspace.cache, branch);
  if (pull?.closes.length) {
    const foundBy = `one of ${pull.closes.length} closed by this branch's pull request #${pull.number}`;
    return pull.closes.map((key) => ({ key, foundBy, guess: true }));
  }
  if (workspace.settings['branch.fallback'] === 'none') return [];
  const { inProgress } = workspace.cache.facts();
  return inProgress.map(({ number }) => ({ key: number, foundBy: 'the latest issue in progress', guess: true }));
}

/** The issue that a branch is about. Both reads and writes use this, so they always agree. */
export function currentIssue(
  workspace: LocalState,
  flag?: IssueKey,
  branch = workspace.checkout.branch,
): CurrentIssue | null {
  return candidateIssues(workspace, flag, branch)[0] ?? null;
}

/** The issue that may be written to: never a guess, and an unbacked one only with the user's approval. */
export function writableIssue(current: CurrentIssue | null, { approved = false } = {}): IssueKey | null {
  if (current?.unbacked) return approved ? current.key : (current.instead?.key ?? null);
  return current && !current.guess ? current.key : null;
}

/** Where a branch's records go while it has no issue. Null means that they stay with the branch, on this machine. */
export const fallbackIssue = (
  workspace: Pick<Workspace, 'cache' | 'repository'>,
  branch: string | null,
): 'repo' | null => (!workspace.repository || isDefaultBranch(workspace.cache, branch) ? 'repo' : null);

/** Where else this branch's records may be: on its pull request from before that closed an issue, for example. */
export function otherIssuesOfBranch(
  workspace: LocalState,
  current: CurrentIssue | null,
  branch = workspace.checkout.branch,
): IssueKey[] {
  const hasNoIssue = !current || current.guess;
  const home = hasNoIssue && fallbackIssue(workspace, branch);
  const keys = [home, current?.instead?.key, pullRequestOf(workspace.cache, branch)?.number];
  return [...new Set(keys)].flatMap((key) => (key && key !== current?.key ? key : []));
}
