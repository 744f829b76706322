// Reads a branch's reflog, because people rename branches and reuse a name for other work.

import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { derivedId } from '@issueops/records';
import type { Json, StateFolder } from '@issueops/store';
import type { Checkout, GitContext } from './checkout';
import { git } from './git';

const CREATION = /^.*> (\d+) [+-]\d+\tbranch: Created from (.+)/;
const RENAME = /> (\d+) [+-]\d+\tBranch: renamed refs\/heads\/(\S+) to /g;

function reflogOf({ commonDir }: Checkout, branch: string): string {
  const path = join(commonDir, 'logs/refs/heads', branch);
  return existsSync(path) && statSync(path).isFile() ? readFileSync(path, 'utf8') : '';
}

/** When the branch was created, in epoch milliseconds to the second. Null if it was checked out from a remote's. */
export function branchStartedAt(checkout: Checkout, branch: string): number | null {
  const [, seconds, from = ''] = CREATION.exec(reflogOf(checkout, branch)) ?? [];
  return seconds && !from.endsWith(`/${branch}`) ? Number(seconds) * 1000 : null;
}

/** A branch's earlier names, latest first. `until` is the time of the rename, rounded up to a whole second. */
export function formerNames(checkout: Checkout, branch: string): { name: string; until: number }[] {
  return [...reflogOf(checkout, branch).matchAll(RENAME)]
    .flatMap(([, seconds, name]) => (name && name !== branch ? { name, until: (Number(seconds) + 1) * 1000 } : []))
    .reverse();
}

const isTimes = (value: Json): value is Json & { tip: string; times: number[] } => Array.isArray(value.times);

/** When the branch's latest 100 commits were first made. Spawning git is slow, so they are cached until the branch moves. */
export function commitTimes({ checkout, env, state }: GitContext & { state: StateFolder }): number[] {
  const name = `cache/commits-${derivedId(checkout.root)}.json`;
  const reflog = checkout.branch ? reflogOf(checkout, checkout.branch) : '';
  const tip = reflog.match(/(?<=^\w+ )\w+/gm)?.at(-1);
  const cached = state.readCache(name, isTimes);
  if (tip && cached && cached.tip === tip) return cached.times;
  const options = ['-100', '--first-parent', '--no-merges', '--format=%at'];
  const log = git(checkout.root, env, ['log', ...options, tip || 'HEAD', '--']);
  const times = (log?.match(/\d+/g) ?? []).map((seconds) => Number(seconds) * 1000);
  if (log) state.writeCache(name, { tip, times });
  return times;
}

export const localBranches = ({ checkout, env }: GitContext): string[] =>
  git(checkout.root, env, ['for-each-ref', '--format=%(refname:lstrip=2)', 'refs/heads'])?.match(/\S+/g) ?? [];

/** The branches that had this name at or after a time, and have another now. */
export function renamedFrom(workspace: GitContext, former: string, since = 0): string[] {
  return localBranches(workspace).filter((branch) =>
    formerNames(workspace.checkout, branch).some(({ name, until }) => name === former && until > since),
  );
}

/** What a branch that had this name at that time is called now. */
export function currentBranchName(workspace: GitContext, name: string, since: number): string {
  return reflogOf(workspace.checkout, name) ? name : (renamedFrom(workspace, name, since)[0] ?? name);
}
