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
import { transcriptOf } from './new-work';

/** The prompt that named the issue may have come before the branch was made. */
function wasNamedIn({ repository }: Pick<Workspace, 'repository'>, session: Session, number: number): boolean {
  const path = transcriptOf(session);
  const prompts = path ? readPrompts(path) : [];
  return prompts.some(({ text }) => namedIssues(text, addressOf(repository)).includes(number));
}

/**
 * The issue that a branch's work may be posted to without the user's approval, or null. The branch's local records are
 * moved there too.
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

/** Call this when work stays local. It warns only if the cause is an unverified issue number in the branch's name. */
export function warnIfUnbacked(workspace: LocalState, branch: string | null): void {
  const current = currentIssue(workspace, undefined, branch);
  if (!current?.unbacked || !current.guess) return;
  const { key } = current;
  leaveNotice(
    workspace.state,
    `Nothing shows that branch ${branch} is about #${key} (${titleOf(workspace, key)}), so its work stays on this machine. If it is, run \`issueops use ${key}\`.`,
  );
}
