import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from './case';

/**
 * Node cannot ask what a child cost, and a probe inside the child would add to it. So a shell waits for the child and
 * writes what the kernel counted: `times` gives the shell's own CPU on one line, and its children's on the next.
 */
const TIMED = 'report=$1; shift; "$@"; code=$?; times >"$report"; exit $code';

async function run(command: Command, report: string, nodeFlags: string[] = [], extraEnv = {}): Promise<void> {
  const { checkout, args, input, env } = command;
  await command.before?.();
  // Without --norc, bash takes a socket on stdin for a remote login and runs the system's start-up file.
  const shell = ['--norc', '-c', TIMED, 'bench', report, process.execPath, ...nodeFlags, ...args];
  const outcome = await checkout.run('bash', shell, { input, env: { ...env, ...extraEnv } });
  await command.check(outcome);
}

/** User and system time of the process and of the children that it waited for. */
export async function cpuMs(command: Command, scratch: string): Promise<number> {
  const report = join(scratch, 'times');
  await run(command, report);
  const text = readFileSync(report, 'utf8');
  const times = [...text.matchAll(/(\d+)m(\d+\.\d+)s/g)].map(([, m, s]) => Number(m) * 60_000 + Number(s) * 1000);
  const [, , user, system] = times;
  if (user === undefined || system === undefined) throw new Error(`bash's \`times\` printed ${JSON.stringify(text)}.`);
  return Math.round(user + system);
}

/** Peak resident memory. This takes a probe in the child, so it has a run of its own, whose time is not used. */
export async function peakMb(command: Command, scratch: string): Promise<number> {
  const report = join(scratch, 'peak');
  const probe = ['--require', join(__dirname, 'report-peak.js')];
  await run(command, join(scratch, 'times'), probe, { BENCH_PEAK_FILE: report });
  return Number(readFileSync(report, 'utf8')) / 1024;
}
