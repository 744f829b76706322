import type { IssueKey } from '@issueops/records';
import { type Pin, readPins } from '@issueops/store';
import { issueOfBranch } from './branch-issue';
import type { Workspace } from './workspace';

export interface CurrentIssue {
  key: IssueKey;
  foundBy: string;
  /** Fit to show, but nothing is written there until someone picks it. */
  guess: boolean;
}

export const pinPlace = ({ checkout }: Workspace, branch: string | null): string => branch ?? checkout.root;

export const pinOf = (workspace: Workspace, branch: string | null): Pin | undefined =>
  readPins(workspace.state, workspace.repository).find(({ place }) => place === pinPlace(workspace, branch));

/** The state issue has a number too, but its records belong to `repo`. */
export const keyOf = ({ cache }: Workspace, issue: IssueKey): IssueKey =>
  issue !== 'repo' && cache.facts().stateIssues.includes(issue) ? 'repo' : issue;

/** The issue that someone named, which takes no request to find. */
export function namedIssue(
  workspace: Workspace,
  flag?: IssueKey,
  branch = workspace.checkout.branch,
): CurrentIssue | null {
  const found = (issue: IssueKey, foundBy: string): CurrentIssue => ({
    key: keyOf(workspace, issue),
    foundBy,
    guess: false,
  });
  if (flag) return found(flag, 'as asked');
  const pin = pinOf(workspace, branch);
  if (pin?.issue) return found(pin.issue, `pinned to ${branch ? `branch ${branch}` : 'this checkout'}`);
  const number = branch && issueOfBranch(branch, workspace.settings['branch.issuePattern']);
  return number ? found(number, `named by branch ${branch}`) : null;
}

/** Every issue that this branch may be about, the likeliest first, as far as the cache knows. */
export function candidateIssues(
  workspace: Workspace,
  flag?: IssueKey,
  branch = workspace.checkout.branch,
): CurrentIssue[] {
  const named = namedIssue(workspace, flag, branch);
  if (named) return [named];
  const { pullRequests, inProgress } = workspace.cache.facts();
  const pull = branch && Object.hasOwn(pullRequests, branch) ? pullRequests[branch] : undefined;
  if (pull?.closes.length) {
    const guess = pull.closes.length > 1;
    const foundBy = `${guess ? `one of ${pull.closes.length} ` : ''}closed by this branch's pull request #${pull.number}`;
    return pull.closes.map((key) => ({ key, foundBy, guess }));
  }
  if (workspace.settings['branch.fallback'] === 'none') return [];
  return inProgress.map(({ number }) => ({ key: number, foundBy: 'the latest issue in progress', guess: true }));
}

/** The one resolver, for reads and writes. */
export function currentIssue(
  workspace: Workspace,
  flag?: IssueKey,
  branch = workspace.checkout.branch,
): CurrentIssue | null {
  return candidateIssues(workspace, flag, branch)[0] ?? null;
}
