// What a person can do with an unconfirmed record on this machine, as ticking or deleting its line does on GitHub.

import type { Entry, MemoryRecord } from '@issueops/records';
import { Mining } from '@issueops/store';
import type { Workspace } from '@issueops/workspace';
import { keepAsDiscarded } from '../deliver/dequeue';
import { newAmendment } from './new-entry';

/** The entry behind a record, whether this machine or GitHub holds it. */
export function entryBehind(workspace: Pick<Workspace, 'outbox' | 'state'>, record: MemoryRecord): Entry {
  const { ref, status, supersededBy, maybeReversedBy, retiredBecause, conflictsWith, ...entry } = record;
  const evidence = new Mining(workspace.state).evidenceOf(record.id);
  return workspace.outbox.find(record)?.entry ?? { ...entry, ...(evidence && { evidence }) };
}

/** If GitHub may hold its line, the next delivery deletes that. */
export function discardUnconfirmed(workspace: Workspace, record: MemoryRecord, { unapproved = false } = {}): void {
  const { outbox } = workspace;
  const mayBePosted = record.delivery === 'published' || outbox.find(record)?.attempted;
  if (mayBePosted && record.kind !== 'handoff')
    outbox.save({
      entry: { ...newAmendment(workspace, record, { status: 'archived' }), confirmed: false },
      unapproved,
    });
  keepAsDiscarded(workspace.outbox, entryBehind(workspace, record));
}

/** For a checkpoint, which may take back only what this user's own checkpoints noted. */
export function withdrawOwnUnconfirmed(workspace: Workspace, record: MemoryRecord): void {
  const isOwn = record.delivery !== 'published' || record.author === workspace.cache.facts().viewer;
  if (isOwn && !record.confirmed) discardUnconfirmed(workspace, record, { unapproved: true });
}

/** The entry as a person's approval leaves it. It is on GitHub as such only once it has been sent again. */
export function confirmedEntry<T extends Entry>(entry: T): T {
  if (entry.confirmed !== false) return entry;
  const { confirmed, commentId, ...rest } = entry;
  return { ...rest, url: null } as T;
}
