import { resolve, sep } from 'node:path';
import { ancestry } from '@issueops/recall';
import {
  type Index,
  isCurrent,
  LOG_INDEX_NAME,
  readLogIndex,
  recallEntriesAt,
  type RecallEntry,
  withSavedIndex,
} from '@issueops/record-log';
import { covers } from '@issueops/records';
import { realPath, type Workspace } from '@issueops/workspace';
import { type Listener, mention } from './mention';

/** The most specific first. */
function entriesFor(index: Index, { cwd, checkout: { root } }: Workspace, given: string): RecallEntry[] {
  const file = resolve(cwd, given);
  const full = file.startsWith(root + sep) ? file : realPath(file);
  if (!full.startsWith(root + sep)) return [];
  const path = full.slice(root.length + 1).replaceAll(sep, '/');
  return ancestry(path)
    .reverse()
    .flatMap((key) => recallEntriesAt(index, key))
    .filter(({ when }) => when.some((glob) => covers(glob, path)));
}

/** Whether a current index shows that no record covers the file. It runs after every read and edit, and updates nothing. */
export function isUncovered(workspace: Workspace, file: string): boolean {
  const hasNone = (index: Index): boolean => isCurrent(workspace, index) && !entriesFor(index, workspace, file).length;
  return withSavedIndex(workspace, LOG_INDEX_NAME, (saved) => saved !== null && hasNone(saved));
}

/** The decisions and directives that cover a file. */
export function recallForFile(workspace: Workspace, listener: Listener, file: string): string | null {
  const entries = readLogIndex(workspace, (index) => entriesFor(index, workspace, file)) ?? [];
  return mention(workspace.state, listener, 'Recorded for this file:', entries, 3);
}
