import { errorsIn } from '@issueops/recall';
import { cueTableOf, FIXES_KEY } from '@issueops/record-log';
import type { Project } from '@issueops/workspace';
import { type Listener, mention } from './mention';

/** The recorded fixes for the error in a failed command's output. */
export function recallForError(project: Project, listener: Listener, output: string): string | null {
  const fixes = cueTableOf(project.checkout, project.state).find([FIXES_KEY]);
  if (!fixes.length) return null;
  const isShown = errorsIn(output);
  return mention(
    project,
    listener,
    'This error was met before, and its fix recorded:',
    fixes.filter(({ when }) => isShown(when)),
    2,
  );
}
