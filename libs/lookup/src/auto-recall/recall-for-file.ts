import { resolve, sep } from 'node:path';
import { ancestry } from '@issueops/recall';
import {
  type Cue,
  cuesAt,
  type Index,
  isCurrent,
  LOG_INDEX_NAME,
  readLogIndex,
  withSavedIndex,
} from '@issueops/record-log';
import { covers } from '@issueops/records';
import { realPath, type Workspace } from '@issueops/workspace';
import { type Listener, mention } from './mention';

/** The most specific first. */
function cuesFor(index: Index, { cwd, checkout: { root } }: Workspace, given: string): Cue[] {
  const file = resolve(cwd, given);
  const full = file.startsWith(root + sep) ? file : realPath(file);
  if (!full.startsWith(root + sep)) return [];
  const path = full.slice(root.length + 1).replaceAll(sep, '/');
  return ancestry(path)
    .reverse()
    .flatMap((key) => cuesAt(index, key))
    .filter(({ when }) => when.some((glob) => covers(glob, path)));
}

/** Whether a current index shows that no record covers the file. It runs after every read and edit, and updates nothing. */
export function isUncovered(workspace: Workspace, file: string): boolean {
  return withSavedIndex(
    workspace,
    LOG_INDEX_NAME,
    (saved) => saved !== null && isCurrent(workspace, saved) && !cuesFor(saved, workspace, file).length,
  );
}

/** The decisions and directives that cover a file. */
export function recallForFile(workspace: Workspace, listener: Listener, file: string): string | null {
  const cues = readLogIndex(workspace, (index) => cuesFor(index, workspace, file)) ?? [];
  return mention(workspace.state, listener, 'Recorded for this file:', cues, 3);
}
