import { errorsIn } from '@issueops/recall';
import {
  FIXES_KEY,
  type Index,
  PathFollower,
  PATHS_DELETED,
  recallEntriesAt,
  type RecallEntry,
} from '@issueops/record-log';
import type { MovesContext } from '@issueops/workspace';
import type { Mention } from './mention';

/** The recorded fixes for the errors in a command's output, or in a prompt. */
export function fixesShownIn(index: Index, output: string): RecallEntry[] {
  const isShown = errorsIn(output);
  return recallEntriesAt(index, FIXES_KEY).filter(({ when }) => isShown(when));
}

export function withStaleMarks(context: MovesContext, fixes: RecallEntry[]): Mention[] {
  const follower = new PathFollower(context);
  return fixes.map(({ id, line, paths = [], createdAt }) => ({
    id,
    line: follower.isDeleted(paths, createdAt) ? `${line} (stale: ${PATHS_DELETED})` : line,
  }));
}
