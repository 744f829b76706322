// Sessions that start together need the same fetch, so one process does it and the others use what it did.
import { LockBusy, withLock } from './lock';
import type { Json, StateFolder } from './state-folder';

export interface Run<T> {
  /** In epoch milliseconds. */
  startedAt: number;
  endedAt: number;
  result: T;
}

const isRun = (value: Json): value is Json & Run<unknown> =>
  typeof value.startedAt === 'number' && typeof value.endedAt === 'number' && value.endedAt <= Date.now();

/**
 * Waits for any process that is running the work of this name, then reuses its result if that `isEnough`, or runs it.
 * Throws `LockBusy` if the wait is too long. The result must survive JSON.
 */
export async function shareWork<T>(
  state: StateFolder,
  { name, waitMs, isEnough }: { name: string; waitMs: number; isEnough: (last: Run<T>) => boolean },
  work: (last: Run<T> | null) => Promise<T>,
): Promise<T> {
  const file = `cache/runs/${name}.json`;
  let result: Promise<T> | undefined;
  const run = async (): Promise<T> => {
    const last = state.readCache(file, isRun) as Run<T> | null;
    if (last && isEnough(last)) return last.result;
    const startedAt = Date.now();
    const done = await work(last);
    state.writeCache(file, { startedAt, endedAt: Date.now(), result: done });
    return done;
  };
  try {
    return await withLock(state, name, waitMs, () => (result = run()));
  } catch (error) {
    if (result || error instanceof LockBusy) throw error;
    // A folder that cannot be written holds no lock, and the work is still needed.
    return work(null);
  }
}
