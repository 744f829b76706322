import type { Check } from '@issueops/records';
import { covers, isSameCheck, parseCheck } from './check-command';

const MAX_CHECKS = 8;

/** A run whose result is unknown is not reported, but it does make the result before it out of date. */
export interface CheckRun {
  command: string;
  passed: boolean | null;
}

/**
 * Takes runs oldest first, and returns the results that are still valid: failures first, and whole runs before
 * narrow ones.
 */
export function lastChecks(runs: CheckRun[]): Check[] {
  const newestFirst = runs.map((run) => ({ ...run, check: parseCheck(run.command) })).reverse();
  const current: typeof newestFirst = [];
  for (const run of newestFirst) {
    const outdated = current.some(({ command, passed, check }) => {
      if (!check || !run.check) return command === run.command;
      return passed ? covers(check, run.check) : isSameCheck(check, run.check);
    });
    if (!outdated) current.push(run);
  }
  const rank = ({ passed, check }: (typeof current)[number]): number =>
    (passed ? 2 : 0) + (check?.scope.length ? 1 : 0);
  const isImplied = ({ check }: (typeof current)[number]): boolean =>
    check !== null &&
    check.scope.length > 0 &&
    current.some((other) => other.passed && other.check && other.check !== check && covers(other.check, check));
  return current
    .filter((run) => !(run.passed && isImplied(run)))
    .sort((a, b) => rank(a) - rank(b))
    .flatMap(({ command, passed }) => (passed === null ? [] : [{ command, passed }]))
    .slice(0, MAX_CHECKS);
}
