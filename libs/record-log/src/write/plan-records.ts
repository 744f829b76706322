import {
  type Decision,
  type Entry,
  isConfirmed,
  type Link,
  type MemoryRecord,
  type Note,
  refOf,
  sameContent,
} from '@issueops/records';
import type { Workspace } from '@issueops/workspace';
import { slugTaken } from '../slugs';
import { KnownRecords } from './known-records';
import type { Masked } from './masked';
import { newAmendment } from './new-entry';

export interface PendingWrite {
  entry: Decision | Note;
  /** The records that it reverses. */
  replaces?: MemoryRecord[];
  /** The unsent entry that it takes the place of, such as its own draft. */
  from?: Entry;
  masked?: Masked[];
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
function versionsOf(holder: MemoryRecord, known: KnownRecords, entry: Entry): MemoryRecord[] {
  const versions = [holder];
  for (let serial = 2, next; (next = known.holderOf(`${holder.slug}-${serial}`, entry)); serial++) {
    const { id } = next;
    if (versions.some(({ supersededBy }) => supersededBy?.id === id)) versions.push(next);
  }
  return versions;
}

const coversScopeOf = (record: MemoryRecord, { scope, paths }: Entry): boolean =>
  (scope === 'issue' || record.scope === scope) &&
  (!record.paths.length || (paths.length > 0 && paths.every((path) => record.paths.includes(path))));

function planOne(workspace: Workspace, known: KnownRecords, write: PendingWrite): Step {
  const { entry, replaces = [], from } = write;
  const links = [...entry.links, ...replaces.map(supersedes)];

  // A taken slug gets a number (`x-2`) if it is a note's, or if the decision takes over from the slug's holder.
  const holder = known.holderOf(entry.slug, entry);
  const reversed = (record: MemoryRecord): boolean =>
    links.some(({ relation, id }) => relation === 'supersedes' && id === record.id);
  const versions = holder && links.length ? versionsOf(holder, known, entry) : [];
  const mayNumber =
    entry.kind !== 'decision' || versions.some(reversed) || (replaces.length > 0 && holder?.status !== 'active');

  // The same text under another slug is no duplicate if this replaces it, or is already a record that links may name.
  const isNew = !from || !isConfirmed(from);
  const twin = known
    .twinsOf(entry)
    .find(
      ({ record, sharesSlug }) =>
        (sharesSlug && mayNumber) || (isNew && !reversed(record) && coversScopeOf(record, entry)),
    );
  const duplicate = holder && !mayNumber ? [holder].find((record) => sameContent(record, entry)) : twin?.record;
  if (duplicate) {
    const missing = replaces.filter(({ id, supersededBy }) => id !== duplicate.id && supersededBy?.id !== duplicate.id);
    if (missing.length) {
      const save = newAmendment(workspace, duplicate, { links: missing.map(supersedes) });
      return { write, save, outcome: 'recorded', record: duplicate, message: null };
    }
    const since = duplicate.status === 'active' ? '' : `, and ${duplicate.status} since`;
    const message =
      duplicate === holder || twin?.sharesSlug
        ? `${duplicate.ref} is already recorded${since}.`
        : `${duplicate.ref} already says this. \`issueops edit ${duplicate.ref}\` changes it.`;
    const isUnforbidden = !since && entry.forbid?.some((text) => !duplicate.forbid?.includes(text));
    const hint = isUnforbidden ? ` To change what it forbids, run \`issueops edit ${duplicate.ref} --forbid …\`.` : '';
    return { write, save: null, outcome: 'skipped', record: duplicate, message: message + hint };
  }
  if (holder && !mayNumber)
    return { write, save: null, outcome: 'refused', record: holder, message: slugTaken(holder.ref) };

  // Whoever replaces `x` with another `x` means its latest version, which by now may be `x-2`.
  const laterVersions =
    holder && reversed(holder) ? versions.filter((each) => each.status === 'active' && !reversed(each)) : [];
  const fresh = { ...entry, slug: known.freeSlug(entry), links: [...links, ...laterVersions.map(supersedes)] };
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
  const byIssue = new Map<Entry['issue'], KnownRecords>();
  return writes.map((write) => {
    const { issue } = write.entry;
    const known = byIssue.get(issue) ?? new KnownRecords(recordsOf(issue));
    byIssue.set(issue, known);
    const step = planOne(workspace, known, write);
    if (step.save && step.save.kind !== 'amendment' && isConfirmed(step.save)) known.add(asRecord(step.save));
    return step;
  });
}
