import { readdirSync, readlinkSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { derivedId } from '@issueops/records';
import { setTimeout as sleep } from 'node:timers/promises';
import { mayBeInUse, retryWhileInUse } from './file-in-use';
import { errorCode, type StateFolder } from './state-folder';

const HEARTBEAT_MS = 5_000;
export const ABANDONED_MS = 60_000;

export class LockBusy extends Error {}

export function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return true;
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/**
 * Identifies the host and PID namespace, within which process ids can be checked. A sandbox or a container can have the
 * machine's host name and a PID namespace of its own, so it counts as another machine.
 */
export function processSpace(): string {
  try {
    return derivedId(hostname(), readlinkSync('/proc/self/ns/pid'));
  } catch {
    // Only Linux has namespaces.
    return derivedId(hostname());
  }
}

/** A claim's time comes from the file system's clock, which on a network drive or in a VM can differ from ours. */
function fileSystemTime(folder: string): number {
  retryWhileInUse(() => writeFileSync(`${folder}.clock`, '.'));
  return statSync(`${folder}.clock`).mtimeMs;
}

const removeClaim = (path: string): void => retryWhileInUse(() => rmSync(path, { force: true, recursive: true }));

function isLiveClaim(folder: string, claim: string, host: string): boolean {
  const [claimHost, pid] = claim.split('-');
  const stats = retryWhileInUse(() => statSync(join(folder, claim), { throwIfNoEntry: false }));
  const mayBeRunning = claimHost !== host || isRunning(Number(pid));
  const alive = stats && mayBeRunning && fileSystemTime(folder) - stats.mtimeMs < ABANDONED_MS;
  if (!alive) removeClaim(join(folder, claim));
  return Boolean(alive);
}

/**
 * Runs `work` while no other process holds the lock of this name.
 *
 * Each contender writes its own claim file, and wins if it then sees no other live claim. Nobody takes over a shared
 * file, so the lock of a killed process is free at once, and two waiting processes cannot both get it.
 */
export async function withLock<T>(
  state: StateFolder,
  name: string,
  waitMs: number,
  work: () => T | Promise<T>,
): Promise<T> {
  const host = processSpace();
  const claim = `${host}-${process.pid}-${Math.random().toString(36).slice(2)}`;
  const folder = join(state.path, 'locks', name);
  const path = join(folder, claim);
  const hasRival = (): boolean =>
    readdirSync(folder).some((other) => other !== claim && isLiveClaim(folder, other, host));
  const acquire = (): boolean => {
    try {
      state.prepare(join('locks', name));
      if (hasRival()) return false;
      writeFileSync(path, '');
    } catch (error) {
      throw state.unwritable(error);
    }
    if (!hasRival()) return true;
    removeClaim(path);
    return false;
  };

  for (const giveUp = Date.now() + waitMs; !acquire();) {
    if (Date.now() >= giveUp) throw new LockBusy('Another issueops process is busy here. Try again in a moment.');
    await sleep(5 + Math.random() * 40);
  }
  const heartbeat = setInterval(() => {
    try {
      writeFileSync(path, '.', { flag: 'r+' });
    } catch (error) {
      if (!mayBeInUse(error)) clearInterval(heartbeat);
    }
  }, HEARTBEAT_MS).unref();
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
    removeClaim(path);
  }
}
