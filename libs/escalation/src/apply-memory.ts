import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { MemoryPlan } from './plan-memory';
import { readIfPresent } from './read-file';

/**
 * Carries out a plan. If a file has changed since the plan was made, it stops and returns false: plan again.
 * Removals come last, so the index never names a file that is gone.
 */
export function applyMemory(plan: MemoryPlan): boolean {
  if (!plan.write.every(replaceIfUnchanged)) return false;
  for (const path of plan.remove) rmSync(path, { force: true });
  return true;
}

function replaceIfUnchanged({ path, content, before }: MemoryPlan['write'][number]): boolean {
  const target = followLinks(path);
  const temporary = `${target}.${process.pid}.tmp`;
  mkdirSync(dirname(target), { recursive: true });
  try {
    writeFileSync(temporary, content);
    if (existsSync(target)) chmodSync(temporary, statSync(target).mode);
    // Editors take no lock that we could share, so check for a change right before the rename.
    const current = readIfPresent(target)?.toString() ?? null;
    if (current !== before) return current === content;
    renameSync(temporary, target);
    return true;
  } finally {
    rmSync(temporary, { force: true });
  }
}

/** Renaming onto a link would replace the link, even one whose target does not exist yet. */
function followLinks(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return followLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}
