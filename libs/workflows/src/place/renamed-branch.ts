import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LeftOffs } from '@issueops/store';
import type { Workspace } from './workspace';

const RENAME = /> (\d+) [+-]\d+\tBranch: renamed refs\/heads\/(\S+) to /g;

/**
 * Gives the current branch what it held under its earlier names, which git's log of the branch tells. What was recorded
 * under such a name after the rename belongs to a new branch of that name.
 */
export function followBranchRename({ checkout, outbox, state }: Workspace): void {
  const { branch, commonDir } = checkout;
  const log = join(commonDir, 'logs/refs/heads', branch ?? '');
  if (!branch || !existsSync(log)) return;
  const leftOffs = new LeftOffs(state, commonDir);
  for (const [, seconds, former = ''] of [...readFileSync(log, 'utf8').matchAll(RENAME)].reverse()) {
    if (former === branch) continue;
    const isEarlier = (time: string): boolean => Date.parse(time) < (Number(seconds) + 1) * 1000;
    for (const item of outbox.ofIssue(null))
      if (item.entry.branch === former && isEarlier(item.entry.createdAt))
        outbox.save({ ...item, entry: { ...item.entry, branch } });
    const leftOff = leftOffs.get(former);
    if (leftOff && isEarlier(leftOff.at) && !leftOffs.get(branch)) leftOffs.save({ ...leftOff, branch });
  }
}
