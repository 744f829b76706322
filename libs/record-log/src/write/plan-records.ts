import {
  type Decision,
  type Entry,
  fold,
  isConfirmed,
  type Link,
  type MemoryRecord,
  type Note,
  refOf,
  sameContent,
} from '@issueops/records';
import type { Workspace } from '@issueops/workspace';
import { freeSlug, slugTaken } from '../slugs';
import { newAmendment } from './new-entry';

export interface PendingWrite {
  entry: Decision | Note;
  /** The records that it reverses. */
  replaces?: MemoryRecord[];
  /** The unsent entry that it takes the place of, such as its own draft. */
  from?: Entry;
}

export interface Step {
  write: PendingWrite;
  outcome: 'recorded' | 'skipped' | 'refused';
  /** The record that the write results in. If it is refused, the record that blocks it. */
  record: MemoryRecord;
  /** What to put in the outbox. */
  save: Entry | null;
  message: string | null;
}

const supersedes = ({ id, ref }: MemoryRecord): Link => ({ relation: 'supersedes', id, ref });
export const asRecord = (entry: Exclude<Entry, { kind: 'amendment' }>): MemoryRecord => ({
  ...entry,
  ref: refOf(entry),
  status: 'active',
  confirmed: isConfirmed(entry),
});

/**
 * The holder of a slug, and the records that took over from it under the numbers that `freeSlug` gave them. A name such
 * as `use-node-20` is not a version of `use-node`, since the numbers before it are free.
 */
function versionsOf(holder: MemoryRecord, sameSlug: MemoryRecord[]): MemoryRecord[] {
  const bySlug = new Map(sameSlug.flatMap((record) => (record.conflictsWith ? [] : [[record.slug, record] as const])));
  const versions = [holder];
  for (let serial = 2, next; (next = bySlug.get(`${holder.slug}-${serial}`)); serial++) {
    const { id } = next;
    if (versions.some(({ supersededBy }) => supersededBy?.id === id)) versions.push(next);
  }
  return versions;
}

function planOne(workspace: Workspace, existing: MemoryRecord[], write: PendingWrite): Step {
  const { entry, replaces = [] } = write;
  const links = [...entry.links, ...replaces.map(supersedes)];

  // A taken slug gets a number (`x-2`) if it is a note's, or if the decision takes over from the slug's holder.
  const sameSlug = existing.filter(({ slug }) => slug === entry.slug || slug.replace(/-\d+$/, '') === entry.slug);
  const holder = sameSlug.find(({ slug, conflictsWith }) => slug === entry.slug && !conflictsWith);
  const reversed = (record: MemoryRecord): boolean =>
    links.some(({ relation, id }) => relation === 'supersedes' && id === record.id);
  const versions = holder ? versionsOf(holder, sameSlug) : [];
  const mayNumber =
    entry.kind !== 'decision' || versions.some(reversed) || (replaces.length > 0 && holder?.status !== 'active');

  const candidates = mayNumber ? sameSlug.filter(({ status }) => status === 'active') : [holder ?? []].flat();
  const duplicate = candidates.find((record) => sameContent(record, entry));
  if (duplicate) {
    const missing = replaces.filter(({ id, supersededBy }) => id !== duplicate.id && supersededBy?.id !== duplicate.id);
    if (missing.length) {
      const save = newAmendment(workspace, duplicate, { links: missing.map(supersedes) });
      return { write, save, outcome: 'recorded', record: duplicate, message: null };
    }
    const since = duplicate.status === 'active' ? '' : `, and ${duplicate.status} since`;
    const message = `${duplicate.ref} is already recorded${since}.`;
    return { write, save: null, outcome: 'skipped', record: duplicate, message };
  }
  if (holder && !mayNumber)
    return { write, save: null, outcome: 'refused', record: holder, message: slugTaken(holder.ref) };

  // Whoever replaces `x` with another `x` means its latest version, which by now may be `x-2`.
  const laterVersions =
    holder && reversed(holder) ? versions.filter((each) => each.status === 'active' && !reversed(each)) : [];
  const fresh = { ...entry, slug: freeSlug(entry.slug, existing), links: [...links, ...laterVersions.map(supersedes)] };
  const remarks = replaces.flatMap(({ ref, supersededBy }) =>
    supersededBy && !versions.some(({ id }) => id === supersededBy.id)
      ? `${ref} was already replaced by ${supersededBy.ref}, which this leaves as it is.`
      : [],
  );
  if (entry.kind === 'decision' && fresh.slug !== entry.slug)
    remarks.push(`A slug is never reused on an issue, so this one is ${fresh.slug}.`);
  return { write, save: fresh, outcome: 'recorded', record: asRecord(fresh), message: remarks.join(' ') || null };
}

/** What recording these writes would do, given each issue's records. Later writes see the earlier ones. */
export function planRecords(
  workspace: Workspace,
  writes: PendingWrite[],
  recordsOf: (issue: Entry['issue']) => MemoryRecord[],
): Step[] {
  const byIssue = new Map<Entry['issue'], MemoryRecord[]>();
  return writes.map((write) => {
    const { issue, id } = write.entry;
    const existing = byIssue.get(issue) ?? recordsOf(issue);
    // An unconfirmed record does not reserve its slug, so it never blocks a confirmed one.
    const others = existing.filter((record) => record.id !== id && record.confirmed);
    const step = planOne(workspace, others, write);
    byIssue.set(issue, step.save && step.save.kind !== 'amendment' ? [...existing, ...fold([step.save])] : existing);
    return step;
  });
}
