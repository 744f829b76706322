import { existsSync } from 'node:fs';
import { readPrompts } from '@issueops/extractor';
import { namedIssues } from '@issueops/github';
import { lookUpBackedIssue, moveBranchRecords, titleOf } from '@issueops/record-log';
import type { IssueKey } from '@issueops/records';
import { leaveNotice, type Session } from '@issueops/store';
import {
  addressOf,
  currentIssue,
  type LocalState,
  noteNamedByPrompt,
  type Workspace,
  writableIssue,
} from '@issueops/workspace';

/** The prompt that named the issue may have come before the branch was made. */
function wasNamedIn(
  workspace: Pick<Workspace, 'repository'>,
  { transcript_path: path }: Session,
  number: number,
): boolean {
  const prompts = path && existsSync(path) ? readPrompts(path) : [];
  return prompts.some(({ text }) => namedIssues(text, addressOf(workspace.repository)).includes(number));
}

/**
 * The issue that takes a session's work on a branch with nobody's approval, or null. What the branch holds so far moves
 * there too.
 */
export async function automaticIssue(
  workspace: Workspace,
  session: Session,
  branch: string | null,
): Promise<IssueKey | null> {
  let current = await lookUpBackedIssue(workspace, undefined, branch);
  if (branch && current?.unbacked && current.key !== 'repo' && wasNamedIn(workspace, session, current.key)) {
    noteNamedByPrompt(workspace, branch, [current.key]);
    current = currentIssue(workspace, undefined, branch);
  }
  await moveBranchRecords(workspace, branch);
  return writableIssue(current);
}

/** Call it when work has stayed with its branch. It says nothing unless the cause is a number that nothing backs. */
export function warnIfUnbacked(workspace: LocalState, branch: string | null): void {
  const current = currentIssue(workspace, undefined, branch);
  if (!current?.unbacked || !current.guess) return;
  const { key } = current;
  leaveNotice(
    workspace.state,
    `Nothing shows that branch ${branch} is about #${key} (${titleOf(workspace, key)}), so its work stays on this machine. If it is, run \`issueops use ${key}\`.`,
  );
}
