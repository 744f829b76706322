// Confirming and discarding unconfirmed records from this machine, like ticking or deleting their lines on GitHub.

import type { Entry, MemoryRecord } from '@issueops/records';
import { Mining } from '@issueops/store';
import type { Workspace } from '@issueops/workspace';
import { keepAsDiscarded } from '../deliver/dequeue';
import { newAmendment } from './new-entry';

/** The stored entry that a record was folded from, whether it is in the outbox or on GitHub. */
export function storedEntryOf(workspace: Pick<Workspace, 'outbox' | 'state'>, record: MemoryRecord): Entry {
  const { ref, status, supersededBy, maybeReversedBy, retiredBecause, conflictsWith, ...marked } = record;
  const { stale, inProgress, issueClosed, postedAt, ...entry } = marked;
  const evidence = new Mining(workspace.state).evidenceOf(record.id);
  return workspace.outbox.find(record)?.entry ?? { ...entry, ...(evidence && { evidence }) };
}

/** If its checklist line may be on GitHub, this also queues the deletion of that line. */
export function discardUnconfirmed(workspace: Workspace, record: MemoryRecord, { unapproved = false } = {}): void {
  const { outbox } = workspace;
  const mayBePosted = record.delivery === 'published' || outbox.find(record)?.attempted;
  if (mayBePosted && record.kind !== 'handoff')
    outbox.save({
      entry: { ...newAmendment(workspace, record, { status: 'archived' }), confirmed: false },
      unapproved,
    });
  keepAsDiscarded(workspace.outbox, storedEntryOf(workspace, record));
}

/** For a checkpoint, which may withdraw only what this user's own checkpoints recorded. */
export function withdrawOwnUnconfirmed(workspace: Workspace, record: MemoryRecord): void {
  const isOwn = record.delivery !== 'published' || record.author === workspace.cache.facts().viewer;
  if (isOwn && !record.confirmed) discardUnconfirmed(workspace, record, { unapproved: true });
}

/** The entry after a person has confirmed it. It loses its URL, since it must be posted again as confirmed. */
export function confirmedEntry<T extends Entry>(entry: T): T {
  if (entry.confirmed !== false) return entry;
  const { confirmed, commentId, ...rest } = entry;
  return { ...rest, url: null } as T;
}
