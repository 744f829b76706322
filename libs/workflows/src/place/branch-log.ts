// What git's own log of a branch tells about it. People rename branches, and use a name again for other work.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LeftOffs } from '@issueops/store';
import type { Checkout } from './checkout';
import type { Workspace } from './workspace';

const CREATION = /^.*> (\d+) [+-]\d+\tbranch: Created from (.+)/;
const RENAME = /> (\d+) [+-]\d+\tBranch: renamed refs\/heads\/(\S+) to /g;

function logOf({ commonDir }: Checkout, branch: string): string {
  const path = join(commonDir, 'logs/refs/heads', branch);
  return existsSync(path) ? readFileSync(path, 'utf8') : '';
}

/** When new work began under this name, in epoch milliseconds to the second. Null for a copy of a remote's branch. */
export function branchStartedAt(checkout: Checkout, branch: string): number | null {
  const [, seconds, from = ''] = CREATION.exec(logOf(checkout, branch)) ?? [];
  return seconds && !from.endsWith(`/${branch}`) ? Number(seconds) * 1000 : null;
}

/** Gives a branch what it held under its earlier names, and takes from it what an earlier branch of its name held. */
export function followBranchLog({ checkout, outbox, state }: Workspace, branch: string | null): void {
  if (!branch) return;
  const leftOffs = new LeftOffs(state, checkout.commonDir);
  const heldBefore = (name: string, time: number) => ({
    items: outbox
      .ofIssue(null)
      .filter(({ entry, savedAt }) => entry.branch === name && Date.parse(savedAt ?? '') < time),
    leftOff: [leftOffs.get(name)].find((leftOff) => leftOff && Date.parse(leftOff.at) < time),
  });

  const startedAt = branchStartedAt(checkout, branch);
  const earlier = startedAt === null ? null : heldBefore(branch, startedAt);
  for (const { entry } of earlier?.items ?? []) {
    if (entry.kind === 'handoff' && entry.automatic) outbox.remove(entry);
    else
      outbox.save({ entry: entry.kind === 'handoff' ? { ...entry, branch: null } : { ...entry, branch: undefined } });
  }
  if (earlier?.leftOff) leftOffs.remove(branch);

  for (const [, seconds, former] of [...logOf(checkout, branch).matchAll(RENAME)].reverse()) {
    if (!former || former === branch) continue;
    const { items, leftOff } = heldBefore(former, (Number(seconds) + 1) * 1000);
    for (const item of items) outbox.save({ ...item, entry: { ...item.entry, branch } });
    if (leftOff && !leftOffs.get(branch)) leftOffs.save({ ...leftOff, branch });
  }
}
