import { errorsIn } from '@issueops/recall';
import { FIXES_KEY, PathFollower, PATHS_DELETED, readLogIndex, recallEntriesAt } from '@issueops/record-log';
import type { Log, MovesContext } from '@issueops/workspace';
import { type Listener, mention } from './mention';

/** The recorded fixes for the error in a failed command's output. */
export function recallForError(log: Log & MovesContext, listener: Listener, output: string): string | null {
  const fixes = readLogIndex(log, (index) => recallEntriesAt(index, FIXES_KEY));
  if (!fixes?.length) return null;
  const isShown = errorsIn(output);
  const follower = new PathFollower(log);
  const matching = fixes
    .filter(({ when }) => isShown(when))
    .map(({ id, line, paths = [], createdAt }) => ({
      id,
      line: follower.isDeleted(paths, createdAt) ? `${line} (stale: ${PATHS_DELETED})` : line,
    }));
  return mention(log.state, listener, 'This error was met before, and its fix recorded:', matching, 2);
}
