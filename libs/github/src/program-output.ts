import { spawnSync } from 'node:child_process';
import type { Env } from './environment';

/** What a program prints, or null if it is missing, fails or takes too long. */
export function programOutput(
  program: string,
  args: string[],
  options: { env: Env; timeout: number; cwd?: string; input?: string },
): string | null {
  const { status, stdout } = spawnSync(program, args, {
    ...options,
    encoding: 'utf8',
    maxBuffer: 64 * 1024 * 1024,
    killSignal: 'SIGKILL',
    windowsHide: true,
  });
  return status === 0 ? stdout : null;
}
