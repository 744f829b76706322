export type Env = Readonly<Partial<Record<string, string>>>;

/** Git's output, or null if it failed. It takes no lock, so it never gets in the way of the user's own git. */
export function git(cwd: string, env: Env, args: string[], input?: string): string | null {
  // Loaded on first need: most hooks spawn nothing.
  const { spawnSync } = process.getBuiltinModule('node:child_process');
  const { status, stdout } = spawnSync('git', ['--no-optional-locks', ...args], {
    cwd,
    env,
    input,
    encoding: 'utf8',
    timeout: 10_000,
    maxBuffer: 64 * 1024 * 1024,
    windowsHide: true,
  });
  return status === 0 ? stdout : null;
}
