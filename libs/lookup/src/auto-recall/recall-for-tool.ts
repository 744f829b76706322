import { type Index, LOG_INDEX_NAME, readIfCurrent, readLogIndex } from '@issueops/record-log';
import type { Workspace } from '@issueops/workspace';
import { fixesShownIn, withStaleMarks } from './fixes';
import { type Listener, mention } from './mention';
import { type Edit, mayAddForbidden, recallForEdit } from './recall-for-edit';
import { isUncovered, recallForFile } from './recall-for-file';

const FIX_LEAD = 'This error was met before, and its fix recorded:';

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
    (!file || isUncovered(index, workspace, file)) &&
    !(edit && mayAddForbidden(index, edit)) &&
    !(output && fixesShownIn(index, output).length);
  return readIfCurrent(workspace, LOG_INDEX_NAME, hasNone) === true;
}

export function recallForTool(
  workspace: Workspace,
  listener: Listener,
  { file, edit, output }: ToolUse,
): string | null {
  const fixes = output ? readLogIndex(workspace, (index) => fixesShownIn(index, output)) : null;
  const parts = [
    file && edit && recallForEdit(workspace, listener, file, edit),
    file && recallForFile(workspace, listener, file),
    fixes && mention(workspace.state, listener, FIX_LEAD, withStaleMarks(workspace, fixes), { records: 2 }),
  ];
  return parts.filter(Boolean).join('\n') || null;
}
