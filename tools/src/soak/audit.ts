import { serialsIn } from './batches';

/** The state after the faults have stopped and both clones have synced. */
export interface FinalState {
  acknowledged: number[];
  /** The body of every comment on GitHub. */
  comments: string[];
  /** The files in any outbox. */
  unsent: string[];
  /** What `list --all --json` prints in each clone. */
  lists: string[];
}

export interface Audit {
  onGitHub: number;
  duplicates: number;
  lost: number;
  violations: string[];
}

const some = (items: unknown[]): string => items.slice(0, 10).join(', ') + (items.length > 10 ? ', …' : '');

export function audit({ acknowledged, comments, unsent, lists }: FinalState): Audit {
  const copies = new Map<number, number>();
  for (const serial of comments.flatMap(serialsIn)) copies.set(serial, (copies.get(serial) ?? 0) + 1);
  const lost = acknowledged.filter((serial) => !copies.has(serial));
  const duplicates = [...copies].flatMap(([serial, count]) => (count > 1 ? serial : []));
  const listed = new Set(serialsIn(lists[0] ?? ''));
  const unlisted = [...copies.keys()].filter((serial) => !listed.has(serial));
  const violations = [
    lost.length > 0 && `Acknowledged, but not on GitHub: ${some(lost)}`,
    duplicates.length > 0 && `On GitHub more than once: ${some(duplicates)}`,
    unlisted.length > 0 && `On GitHub, but not listed: ${some(unlisted)}`,
    unsent.length > 0 && `Left in an outbox: ${some(unsent)}`,
    new Set(lists).size > 1 && 'The clones list different records.',
  ].filter((violation) => violation !== false);
  return { onGitHub: copies.size, duplicates: duplicates.length, lost: lost.length, violations };
}
