import { withLock } from '@issueops/store';
import type { Workspace } from '@issueops/workspace';

const LOCK_WAIT_MS = 30_000;

/**
 * Held by whoever posts, moves or withdraws a record, or deletes a comment, so that each sees all that the one before
 * did. With the workspace that `work` is given, it can be taken again.
 */
export function whileSending<T>(workspace: Workspace, work: (sender: Workspace) => Promise<T>): Promise<T> {
  if (workspace.holdsSendLock) return work(workspace);
  const waitMs = Math.min(LOCK_WAIT_MS, (workspace.deadline ?? Infinity) - Date.now());
  return withLock(workspace.state, 'send', waitMs, () => work({ ...workspace, holdsSendLock: true }));
}
