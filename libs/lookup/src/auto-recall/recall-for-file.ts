import { ancestry } from '@issueops/recall';
import {
  type Index,
  isCurrent,
  LOG_INDEX_NAME,
  mayCoverFiles,
  PathFollower,
  readLogIndex,
  recallEntriesAt,
  type RecallEntry,
  withSavedIndex,
} from '@issueops/record-log';
import { covers } from '@issueops/records';
import { areMovesCurrent, realPath, type Workspace } from '@issueops/workspace';
import { resolve, sep } from 'node:path';
import { type Listener, mention } from './mention';

/** The most specific first. */
function entriesFor(index: Index, workspace: Workspace, given: string): RecallEntry[] {
  if (!mayCoverFiles(index)) return [];
  const { root } = workspace.checkout;
  const file = resolve(workspace.cwd, given);
  const full = file.startsWith(root + sep) ? file : realPath(file);
  if (!full.startsWith(root + sep)) return [];
  const path = full.slice(root.length + 1).replaceAll(sep, '/');
  const follower = new PathFollower(workspace);
  const names = [path, ...follower.moves.formerNames(path)];
  return [...new Set(names.flatMap((name) => ancestry(name).reverse()))]
    .flatMap((key) => recallEntriesAt(index, key))
    .filter(({ when, createdAt }) => [...when, ...follower.follow(when, createdAt)].some((glob) => covers(glob, path)));
}

/** Whether a current index shows that no record covers the file. It runs after every read and edit, and updates nothing. */
export function isUncovered(workspace: Workspace, file: string): boolean {
  const hasNone = (index: Index): boolean =>
    isCurrent(workspace, index) &&
    (!mayCoverFiles(index) || (areMovesCurrent(workspace) && !entriesFor(index, workspace, file).length));
  return withSavedIndex(workspace, LOG_INDEX_NAME, (saved) => saved !== null && hasNone(saved));
}

/** The decisions and directives that cover a file. */
export function recallForFile(workspace: Workspace, listener: Listener, file: string): string | null {
  const entries = readLogIndex(workspace, (index) => entriesFor(index, workspace, file)) ?? [];
  return mention(workspace.state, listener, 'Recorded for this file:', entries, 3);
}
