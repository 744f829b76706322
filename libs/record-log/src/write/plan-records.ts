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
  /** The record that stands for the write afterwards; when refused, the one in its way. */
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

function planOne(workspace: Workspace, existing: MemoryRecord[], write: PendingWrite): Step {
  const { entry, replaces = [] } = write;
  const step = (
    outcome: Step['outcome'],
    record: MemoryRecord,
    message: string | null,
    save: Entry | null = null,
  ): Step => ({ write, outcome, record, message, save });
  const links = [...entry.links, ...replaces.map(supersedes)];

  // A note's slug is ours to choose, and so is that of a decision that takes over from its namesake.
  const namesakes = existing.filter(({ slug }) => slug === entry.slug || slug.replace(/-\d+$/, '') === entry.slug);
  const holder = namesakes.find(({ slug, conflictsWith }) => slug === entry.slug && !conflictsWith);
  const reversed = (record: MemoryRecord): boolean =>
    links.some(({ relation, id }) => relation === 'supersedes' && id === record.id);
  const mayNumber =
    entry.kind !== 'decision' || namesakes.some(reversed) || (replaces.length > 0 && holder?.status !== 'active');

  const twin = (mayNumber ? namesakes.filter(({ status }) => status === 'active') : [holder ?? []].flat()).find(
    (record) => sameContent(record, entry),
  );
  if (twin) {
    const missing = replaces.filter(({ id, supersededBy }) => id !== twin.id && supersededBy?.id !== twin.id);
    if (missing.length)
      return step('recorded', twin, null, newAmendment(workspace, twin, { links: missing.map(supersedes) }));
    return step(
      'skipped',
      twin,
      `${twin.ref} is already recorded${twin.status === 'active' ? '' : `, and ${twin.status} since`}.`,
    );
  }
  if (holder && !mayNumber) return step('refused', holder, slugTaken(holder.ref));

  // Whoever replaces `x` with another `x` means its latest version, which by now may be `x-2`.
  const heirs = namesakes.filter(
    (record) =>
      holder &&
      reversed(holder) &&
      !reversed(record) &&
      record.status === 'active' &&
      namesakes.some(({ supersededBy }) => supersededBy?.id === record.id),
  );
  const fresh = { ...entry, slug: freeSlug(entry.slug, existing), links: [...links, ...heirs.map(supersedes)] };
  const remarks = replaces.flatMap(({ ref, supersededBy }) =>
    supersededBy && !namesakes.some(({ id }) => id === supersededBy.id)
      ? `${ref} was already replaced by ${supersededBy.ref}, which this leaves as it is.`
      : [],
  );
  if (entry.kind === 'decision' && fresh.slug !== entry.slug)
    remarks.push(`A slug is never reused on an issue, so this one is ${fresh.slug}.`);
  return step('recorded', asRecord(fresh), remarks.join(' ') || null, fresh);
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
    const step = planOne(
      workspace,
      // An unconfirmed record holds no slug, and gives way to a confirmed one of the same name.
      existing.filter((record) => record.id !== id && record.confirmed),
      write,
    );
    byIssue.set(issue, step.save && step.save.kind !== 'amendment' ? [...existing, ...fold([step.save])] : existing);
    return step;
  });
}
