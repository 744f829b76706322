import { AsyncLocalStorage } from 'node:async_hooks';
import { type StateFolder, withLock } from '@issueops/store';
import type { Workspace } from '@issueops/workspace';

const LOCK_WAIT_MS = 30_000;

/** The state folder whose send lock the running call holds. */
const held = new AsyncLocalStorage<StateFolder>();

/**
 * Held by whoever posts, moves or withdraws a record, or deletes a comment, so that each sees all that the one before
 * did. `work` may take it again.
 */
export function whileSending<T>(
  { state, deadline = Infinity }: Pick<Workspace, 'state' | 'deadline'>,
  work: () => Promise<T>,
): Promise<T> {
  if (held.getStore() === state) return work();
  return withLock(state, 'send', Math.min(LOCK_WAIT_MS, deadline - Date.now()), () => held.run(state, work));
}
