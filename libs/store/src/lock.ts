import { readdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { derivedId } from '@issueops/records';
import { errorCode, type StateFolder } from './state-folder';

const HEARTBEAT_MS = 5_000;
const ABANDONED_MS = 60_000;

export class LockBusy extends Error {}

export function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return true;
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

function isHeld(folder: string, claim: string, host: string): boolean {
  const [claimHost, pid] = claim.split('-');
  const stats = statSync(join(folder, claim), { throwIfNoEntry: false });
  const alive = stats && Date.now() - stats.mtimeMs < ABANDONED_MS && (claimHost !== host || isRunning(Number(pid)));
  if (!alive) rmSync(join(folder, claim), { force: true, recursive: true });
  return Boolean(alive);
}

/**
 * Runs `work` while no other process holds the lock of this name.
 *
 * Each contender files a claim under a name of its own and wins if it then sees no other live claim. No shared file is
 * ever taken over, so a killed holder's lock is free at once, and two heirs cannot both inherit it.
 */
export async function withLock<T>(
  state: StateFolder,
  name: string,
  waitMs: number,
  work: () => T | Promise<T>,
): Promise<T> {
  const host = derivedId(hostname());
  const claim = `${host}-${process.pid}-${Math.random().toString(36).slice(2)}`;
  const folder = join(state.path, 'locks', name);
  const path = join(folder, claim);
  const rivalled = (): boolean => readdirSync(folder).some((other) => other !== claim && isHeld(folder, other, host));
  const acquire = (): boolean => {
    try {
      state.prepare(join('locks', name));
      if (rivalled()) return false;
      writeFileSync(path, '');
    } catch (error) {
      throw state.unwritable(error);
    }
    if (!rivalled()) return true;
    rmSync(path, { force: true });
    return false;
  };

  for (const giveUp = Date.now() + waitMs; !acquire();) {
    if (Date.now() >= giveUp) throw new LockBusy('Another issueops process is busy here. Try again in a moment.');
    await new Promise((resolve) => setTimeout(resolve, 5 + Math.random() * 40));
  }
  const heartbeat = setInterval(() => {
    try {
      utimesSync(path, new Date(), new Date());
    } catch {
      clearInterval(heartbeat);
    }
  }, HEARTBEAT_MS).unref();
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
    rmSync(path, { force: true });
  }
}
