const IN_USE = ['EPERM', 'EBUSY', 'EACCES'];
/** They add up to 630 ms, which a hook can spare. */
const WAITS_MS = [10, 20, 40, 80, 160, 320];

/** Windows refuses to replace or remove a file that another hook, a virus scanner or the search indexer has open. */
export const mayBeInUse = (error: unknown): boolean =>
  process.platform === 'win32' && IN_USE.includes((error as NodeJS.ErrnoException | undefined)?.code ?? '');

/** Runs `work`, and on Windows tries again for a moment while its file is in use. */
export function retryWhileInUse<T>(work: () => T): T {
  for (const waitMs of WAITS_MS) {
    try {
      return work();
    } catch (error) {
      if (!mayBeInUse(error)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, waitMs);
    }
  }
  return work();
}
