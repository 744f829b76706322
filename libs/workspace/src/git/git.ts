import { type Env, programOutput } from '@issueops/github';

/** Git's output, or null if it failed. It takes no lock, so it never gets in the way of the user's own git. */
export const git = (cwd: string, env: Env, args: string[], input?: string, timeout = 10_000): string | null =>
  programOutput('git', ['--no-optional-locks', '-C', cwd, ...args], { env, input, timeout });
