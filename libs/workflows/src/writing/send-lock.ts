import { withLock } from '@issueops/store';
import type { Workspace } from '../place/workspace';

const LOCK_WAIT_MS = 30_000;

/** Held by whoever posts or withdraws a record, or deletes a comment, so that each sees all that the one before did. */
export function whileSending<T>(workspace: Workspace, work: () => Promise<T>): Promise<T> {
  return withLock(workspace.state, 'send', Math.min(LOCK_WAIT_MS, (workspace.deadline ?? Infinity) - Date.now()), work);
}
