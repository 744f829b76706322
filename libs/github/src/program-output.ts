import { spawnSync } from 'node:child_process';
import { dirname } from 'node:path';
import type { Env } from './environment';

/**
 * On Windows, a folder outside the repository to start a process in. Windows looks for a program in that folder before
 * the PATH, and cannot remove the folder while the process lives.
 */
export const neutralFolder = (): string | undefined =>
  process.platform === 'win32' ? dirname(process.execPath) : undefined;

/** What a program prints, or null if it is missing, fails or takes too long. */
export function programOutput(
  program: string,
  args: string[],
  options: { env: Env; timeout: number; input?: string },
): string | null {
  const { status, stdout } = spawnSync(program, args, {
    ...options,
    cwd: neutralFolder(),
    encoding: 'utf8',
    maxBuffer: 64 * 1024 * 1024,
    killSignal: 'SIGKILL',
    windowsHide: true,
  });
  return status === 0 ? stdout : null;
}
