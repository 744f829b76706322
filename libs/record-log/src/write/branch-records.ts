// The records of a branch that has no issue yet, and their move to the one that it gains.

import { type Entry, type IssueKey, isUnconfirmed, refOf } from '@issueops/records';
import {
  currentIssue,
  fallbackIssue,
  followBranch,
  isDefaultBranch,
  localBranches,
  type LocalState,
  pullRequestOf,
  type Workspace,
  writableIssue,
} from '@issueops/workspace';
import { whileWriting } from '../deliver/locks';
import { relinked, relinkOutbox } from '../deliver/relink';
import { lookUpBackedIssue } from '../fetch/look-up-issue';
import { unsentOn } from '../read/record-log';
import { deliveryFor, handoffName, unconfirmedDelivery } from './new-entry';

/** Each branch costs a few requests at every sync. */
const MAX_BRANCHES = 10;

/** The branch's issue if it is known to exist, or else its pull request if that closed after the entry was made. */
function issueOf(workspace: LocalState, entry: Entry, branch: string): IssueKey | null {
  const issue = writableIssue(currentIssue(workspace, undefined, branch));
  if (issue !== null)
    return issue === 'repo' || !workspace.repository || workspace.cache.issue(issue)?.details ? issue : null;
  const pull = pullRequestOf(workspace.cache, branch);
  return pull && Date.parse(entry.createdAt) < Date.parse(pull.closedAt ?? '') + 1000 ? pull.number : null;
}

function homeOf(workspace: LocalState, entry: Entry, branch: string): IssueKey | null {
  // Months of sessions on the default branch do not belong to the issue that it is pinned to today.
  const issue = isDefaultBranch(workspace.cache, branch) ? null : issueOf(workspace, entry, branch);
  return issue ?? (entry.kind === 'handoff' ? null : fallbackIssue(workspace, branch));
}

function filedUnder(workspace: LocalState, entry: Entry, issue: IssueKey): Entry {
  const delivery = isUnconfirmed(entry) ? unconfirmedDelivery(workspace, issue) : deliveryFor(workspace, issue);
  if (entry.kind !== 'handoff') return { ...entry, issue, delivery, branch: undefined };
  // Rename it, so that the session's next handoff on this issue updates this one and does not add another.
  const name = handoffName(entry.sessionId ?? entry.id, issue, entry.branch);
  const isTaken = workspace.outbox.find({ ...entry, ...name, issue }) !== null;
  return { ...entry, ...(!isTaken && name), issue, delivery };
}

/** Moves a branch's records to its issue or pull request, if one is cached, and returns how many it moved. */
export async function moveBranchRecords(workspace: Workspace, branch: string | null): Promise<number> {
  const { outbox } = workspace;
  followBranch(workspace, branch);
  const own = (): Entry[] => unsentOn(outbox, null).filter((entry) => entry.branch === branch);
  if (branch === null || !own().some((entry) => homeOf(workspace, entry, branch))) return 0;
  return whileWriting(workspace, () => {
    const moves = own().flatMap((from) => {
      const issue = homeOf(workspace, from, branch);
      return issue === null ? [] : { from, to: filedUnder(workspace, from, issue) };
    });
    const refs = new Map(moves.map(({ from, to }) => [from.id, refOf(to)]));
    for (const { from, to } of moves) {
      const unapproved = isUnconfirmed(to) || (to.kind === 'handoff' && to.automatic);
      outbox.save({ entry: relinked(to, refs), unapproved }, from);
    }
    relinkOutbox(outbox, refs);
    return moves.length;
  });
}

/** Moves the records of recent branches that have since gained an issue or a pull request, perhaps on the web. */
export async function moveRecentBranches(workspace: Workspace): Promise<void> {
  const { checkout } = workspace;
  const names = unsentOn(workspace.outbox, null)
    .sort((a, b) => b.createdAt.localeCompare(a.createdAt))
    .flatMap((entry) => {
      const { branch } = entry;
      // A factual handoff alone is not worth a request for a branch that the user has left.
      const isFactual = entry.kind === 'handoff' && entry.automatic && !isUnconfirmed(entry);
      return branch && (!isFactual || branch === checkout.branch) ? branch : [];
    });
  if (!names.length) return;
  const existing = localBranches(workspace);
  const branches = [...new Set(names)].sort((a, b) => Number(existing.includes(b)) - Number(existing.includes(a)));
  for (const branch of branches.slice(0, MAX_BRANCHES)) {
    if (!isDefaultBranch(workspace.cache, branch)) await lookUpBackedIssue(workspace, undefined, branch);
    await moveBranchRecords(workspace, branch);
  }
}
