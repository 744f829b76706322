import { AsyncLocalStorage } from 'node:async_hooks';
import { type StateFolder, withLock } from '@issueops/store';
import type { Log, Workspace } from '@issueops/workspace';

const LOCK_WAIT_MS = 30_000;

/** The state folder whose send lock the running call holds. */
const held = new AsyncLocalStorage<StateFolder>();

/**
 * Held while posting, moving or withdrawing a record, or deleting a comment, so that each process sees what the one
 * before it did. It is reentrant: `work` may take it again.
 */
export function whileSending<T>({ state, deadline = Infinity }: Log, work: () => Promise<T>): Promise<T> {
  if (held.getStore() === state) return work();
  return withLock(state, 'send', Math.min(LOCK_WAIT_MS, deadline - Date.now()), () => held.run(state, work));
}

/** Held while planning and saving outbox entries, so that two processes do not choose the same slug. */
export function whileWriting<T>(workspace: Pick<Workspace, 'state'>, work: () => T): Promise<T> {
  return withLock(workspace.state, 'write', LOCK_WAIT_MS, work);
}
