import { type Index, isCurrent, LOG_INDEX_NAME, withSavedIndex } from '@issueops/record-log';
import type { Workspace } from '@issueops/workspace';
import { type Listener, mention } from './mention';
import { type Edit, mayAddForbidden, recallForEdit } from './recall-for-edit';
import { FIX_LEAD, fixesFor, fixesShownIn } from './recall-for-error';
import { isUncovered, recallForFile } from './recall-for-file';

/** What a tool call did, as far as it can bring a record up. */
export interface ToolUse {
  /** The file that it read or wrote. */
  file: string | null;
  edit: Edit | null;
  /** What a command printed, whether or not it failed. */
  output: string | null;
}

/** Whether a current index shows that there is nothing to say. It runs after most tool calls, and updates nothing. */
export function hasNothingToRecall(workspace: Workspace, { file, edit, output }: ToolUse): boolean {
  const hasNone = (index: Index): boolean =>
    isCurrent(workspace, index) &&
    (!file || isUncovered(index, workspace, file)) &&
    !(edit && mayAddForbidden(index, edit)) &&
    !(output && fixesShownIn(index, output).length);
  return withSavedIndex(workspace, LOG_INDEX_NAME, (saved) => saved !== null && hasNone(saved));
}

export function recallForTool(
  workspace: Workspace,
  listener: Listener,
  { file, edit, output }: ToolUse,
): string | null {
  const parts = [
    file && edit && recallForEdit(workspace, listener, file, edit),
    file && recallForFile(workspace, listener, file),
    output && mention(workspace.state, listener, FIX_LEAD, fixesFor(workspace, output), { records: 2 }),
  ];
  return parts.filter(Boolean).join('\n') || null;
}
