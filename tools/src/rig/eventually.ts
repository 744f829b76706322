import { setTimeout as sleep } from 'node:timers/promises';

/** Repeats `check` until it neither throws nor returns `false`. At the deadline its last failure is thrown. */
export async function eventually<T>(check: () => T | Promise<T>, timeoutMs = 30_000): Promise<T> {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    try {
      const result = await check();
      if (result === false) throw new Error(`Still false after ${timeoutMs} ms: ${String(check)}`);
      return result;
    } catch (error) {
      if (Date.now() >= deadline) throw error;
    }
    await sleep(40);
  }
}
