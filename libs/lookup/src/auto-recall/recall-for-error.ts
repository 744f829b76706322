import { errorsIn } from '@issueops/recall';
import { cuesAt, FIXES_KEY, readLogIndex } from '@issueops/record-log';
import type { Log } from '@issueops/workspace';
import { type Listener, mention } from './mention';

/** The recorded fixes for the error in a failed command's output. */
export function recallForError(log: Log, listener: Listener, output: string): string | null {
  const fixes = readLogIndex(log, (index) => cuesAt(index, FIXES_KEY));
  if (!fixes?.length) return null;
  const isShown = errorsIn(output);
  const matching = fixes.filter(({ when }) => isShown(when));
  return mention(log.state, listener, 'This error was met before, and its fix recorded:', matching, 2);
}
