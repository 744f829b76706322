import { type MemoryRecord, refOf } from '@issueops/records';

/** `slug`, or the first of `slug-2`, `slug-3`… that is not taken. */
export function freeSlug(slug: string, taken: readonly { slug: string }[]): string {
  const slugs = new Set(taken.map((each) => each.slug));
  let free = slug;
  for (let serial = 2; slugs.has(free); serial++) free = `${slug}-${serial}`;
  return free;
}

export const slugTaken = (ref: string): string =>
  `${ref} is already recorded with other content. To correct its wording, run \`issueops edit ${ref}\` with the flags that change. To reverse it, record the new decision with --supersedes ${ref} (the same slug will do). To keep both, choose another slug.`;

/** Records that lost their slug in a conflict that has since been resolved. They no longer need publishing. */
export function settledConflictIds(records: MemoryRecord[]): Set<string> {
  const lost = records.filter((record) => record.ref !== refOf(record) && record.confirmed);
  return new Set(lost.flatMap(({ id, conflictsWith }) => (conflictsWith ? [] : id)));
}
