import { serialsIn } from './batches';

/** The state after the faults have stopped and every clone has synced. */
export interface FinalState {
  acknowledged: number[];
  /** The body of every comment that counts. */
  comments: string[];
  /** Those of the issues that were transferred, and of the member who left. */
  uncounted: string[];
  /** The files in any outbox. */
  unsent: string[];
  /** What `list --all --status all --json` prints in each clone, and in a fresh one. */
  lists: string[];
  /** The refs that a clone showed as current after it had seen them end. */
  revived: string[];
}

export interface Audit {
  onGitHub: number;
  duplicates: number;
  lost: number;
  revived: number;
  violations: string[];
}

const some = (items: unknown[]): string => items.slice(0, 10).join(', ') + (items.length > 10 ? ', …' : '');

export function audit({ acknowledged, comments, uncounted, unsent, lists, revived }: FinalState): Audit {
  const copies = new Map<number, number>();
  for (const serial of [...comments, ...uncounted].flatMap(serialsIn))
    copies.set(serial, (copies.get(serial) ?? 0) + 1);
  const lost = acknowledged.filter((serial) => !copies.has(serial));
  const duplicates = [...copies].flatMap(([serial, count]) => (count > 1 ? serial : []));
  const listed = new Set(serialsIn(lists[0] ?? ''));
  const unlisted = comments.flatMap(serialsIn).filter((serial) => !listed.has(serial));
  const counted = uncounted.flatMap(serialsIn).filter((serial) => listed.has(serial));
  const violations = [
    lost.length > 0 && `Acknowledged, but not on GitHub: ${some(lost)}`,
    duplicates.length > 0 && `On GitHub more than once: ${some(duplicates)}`,
    unlisted.length > 0 && `On GitHub, but not listed: ${some(unlisted)}`,
    counted.length > 0 && `Listed, though it no longer counts: ${some(counted)}`,
    revived.length > 0 && `Shown as current after it had ended: ${some(revived)}`,
    unsent.length > 0 && `Left in an outbox: ${some(unsent)}`,
    new Set(lists).size > 1 && 'The clones list different records.',
  ].filter((violation) => violation !== false);
  return {
    onGitHub: copies.size,
    duplicates: duplicates.length,
    lost: lost.length,
    revived: revived.length,
    violations,
  };
}
