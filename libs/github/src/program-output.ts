import { spawnSync } from 'node:child_process';
import type { Environment } from './environment';

/** What a program prints, or null if it is missing, fails or takes too long. */
export function programOutput(
  program: string,
  args: string[],
  options: { env: Environment; timeout: number; cwd?: string },
): string | null {
  const { status, stdout } = spawnSync(program, args, {
    ...options,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'ignore'],
    killSignal: 'SIGKILL',
    windowsHide: true,
  });
  return status === 0 ? stdout : null;
}
