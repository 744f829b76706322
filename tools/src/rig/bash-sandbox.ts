// Claude Code's own sandbox for its Bash tool, which is not the throwaway machine of `sandbox.ts`.
import { spawnSync } from 'node:child_process';
import { existsSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Sandbox } from './sandbox';

const PROGRAMS = ['bwrap', 'socat'];
const TRIAL = ['--ro-bind', '/', '/', '--dev', '/dev', '--unshare-pid', '--unshare-net', '--proc', '/proc', 'true'];

const pathOf = (program: string): string | undefined =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find((path) => existsSync(path));

export const BUBBLEWRAP: string = pathOf('bwrap') ?? 'bwrap';

/** If it cannot, this says why on stderr. */
export function canRunBashSandbox(): boolean {
  const trial = process.platform === 'linux' && PROGRAMS.every(pathOf) ? spawnSync(BUBBLEWRAP, TRIAL) : null;
  if (trial?.status === 0) return true;
  const cause = trial
    ? `it cannot start here (${String(trial.stderr).trim()})`
    : 'it needs Linux, bubblewrap and socat';
  process.stderr.write(`Skipping the tests in Claude Code's Bash sandbox: ${cause}.\n`);
  return false;
}

/** Puts the sandbox's programs on the machine's PATH, and returns the client's flags that turn it on. */
export function bashSandboxFlags({ root }: Sandbox): string[] {
  for (const program of PROGRAMS) {
    const link = join(root, 'bin', program);
    if (!existsSync(link)) symlinkSync(pathOf(program) ?? program, link);
  }
  return ['--settings', JSON.stringify({ sandbox: { enabled: true, failIfUnavailable: true } })];
}
