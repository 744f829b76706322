import { errorsIn } from '@issueops/recall';
import {
  FIXES_KEY,
  type Index,
  PathFollower,
  PATHS_DELETED,
  readLogIndex,
  recallEntriesAt,
  type RecallEntry,
} from '@issueops/record-log';
import type { Log, MovesContext } from '@issueops/workspace';
import type { Mention } from './mention';

export const FIX_LEAD = 'This error was met before, and its fix recorded:';

export function fixesShownIn(index: Index, output: string): RecallEntry[] {
  const fixes = recallEntriesAt(index, FIXES_KEY);
  const isShown = errorsIn(output);
  return fixes.filter(({ when }) => isShown(when));
}

/** The recorded fixes for the errors in a command's output, or in a prompt. */
export function fixesFor(log: Log & MovesContext, output: string): Mention[] {
  const follower = new PathFollower(log);
  const fixes = readLogIndex(log, (index) => fixesShownIn(index, output)) ?? [];
  return fixes.map(({ id, line, paths = [], createdAt }) => ({
    id,
    line: follower.isDeleted(paths, createdAt) ? `${line} (stale: ${PATHS_DELETED})` : line,
  }));
}
