import { ancestry } from '@issueops/recall';
import {
  type Index,
  mayCoverFiles,
  PathFollower,
  readLogIndex,
  recallEntriesAt,
  type RecallEntry,
} from '@issueops/record-log';
import { covers } from '@issueops/records';
import { areMovesCurrent, type Workspace } from '@issueops/workspace';
import { type Listener, mention } from './mention';
import { pathInCheckout } from './path-in-checkout';

/** The most specific first. */
export function entriesFor(index: Index, workspace: Workspace, given: string): RecallEntry[] {
  const path = mayCoverFiles(index) ? pathInCheckout(workspace, given) : null;
  if (path === null) return [];
  const follower = new PathFollower(workspace);
  const names = [path, ...follower.moves.formerNames(path)];
  return [...new Set(names.flatMap((name) => ancestry(name).reverse()))]
    .flatMap((key) => recallEntriesAt(index, key))
    .filter(({ when, createdAt }) => [...when, ...follower.follow(when, createdAt)].some((glob) => covers(glob, path)));
}

export const isUncovered = (index: Index, workspace: Workspace, file: string): boolean =>
  !mayCoverFiles(index) || (areMovesCurrent(workspace) && !entriesFor(index, workspace, file).length);

/** The decisions and directives that cover a file. */
export function recallForFile(workspace: Workspace, listener: Listener, file: string): string | null {
  const entries = readLogIndex(workspace, (index) => entriesFor(index, workspace, file)) ?? [];
  return mention(workspace.state, listener, 'Recorded for this file:', entries, { records: 3 });
}
