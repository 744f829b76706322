import { dirname } from 'node:path';
import { type Env, programOutput } from '@issueops/github';

/**
 * On Windows, a folder outside the repository to start a process in. Windows looks for a program in that folder before
 * the PATH, and cannot remove the folder while the process lives.
 */
export const neutralFolder = (): string | undefined =>
  process.platform === 'win32' ? dirname(process.execPath) : undefined;

/** Git's output, or null if it failed. It takes no lock, so it never gets in the way of the user's own git. */
export function git(cwd: string, env: Env, args: string[], input?: string, timeout = 10_000): string | null {
  const options = { cwd: neutralFolder() ?? cwd, env, input, timeout };
  return programOutput('git', ['--no-optional-locks', '-C', cwd, ...args], options);
}
