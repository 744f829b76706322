// What becomes of an outbox item as it is sent, or turns out to be on GitHub already.

import { type Entry, isChecklistEntry, isConfirmed, sameContent } from '@issueops/records';
import type { CachedIssue, Outbox, Unsent } from '@issueops/store';
import { entriesOf, judgeOf, trustedEntries, type Workspace } from '@issueops/workspace';
import { isAutomatic, isOwnPost } from './shared-comment';

/** Changes an item in the outbox, unless its writer has put a newer version there since. */
export function updateQueued(outbox: Outbox, { entry }: Unsent, change: Partial<Unsent> | null): void {
  const latest = outbox.find(entry);
  if (!latest || !sameContent(latest.entry, entry)) return;
  if (change) outbox.save({ ...latest, ...change });
  else outbox.remove(entry);
}

function isPosted(workspace: Pick<Workspace, 'cache' | 'settings'>, issues: CachedIssue[], entry: Entry): boolean {
  const ownPosts = issues.flatMap(({ posts }) => posts.filter(isOwnPost(workspace.cache)));
  const own = ownPosts.flatMap(entriesOf);
  const trusted = trustedEntries(issues, judgeOf(workspace));
  if (isChecklistEntry(entry)) {
    if (entry.kind === 'amendment')
      return !trusted.some((other) => other.id === entry.target.id && !isConfirmed(other));
    // Also if someone has deleted its line since.
    if (ownPosts.some(({ listed }) => listed?.includes(entry.id))) return true;
  }
  // A blocker can come back in the same words. A decision's slug is never reused.
  const recurs = ({ id }: Entry): boolean =>
    id !== entry.id &&
    entry.kind !== 'decision' &&
    trusted.some(
      (other) =>
        other.kind === 'amendment' &&
        other.status &&
        other.target.id === id &&
        Date.parse(other.createdAt) < Date.parse(entry.createdAt),
    );
  // An unticked line does not stand for the record that confirms it.
  const others = [...own, ...trusted].filter((other) => isConfirmed(other) || !isConfirmed(entry));
  return others.some(
    (other) =>
      (other.id === entry.id && entry.kind !== 'handoff') ||
      (other.slug === entry.slug && sameContent(other, entry) && !recurs(other)),
  );
}

/** If GitHub holds the entry, takes it out of the outbox and says so. */
export function dequeueIfPosted(workspace: Workspace, issues: CachedIssue[], item: Unsent): boolean {
  const held = isPosted(workspace, issues, item.entry);
  if (held) dequeue(workspace, item);
  return held;
}

export function dequeue(workspace: Pick<Workspace, 'outbox' | 'sessions'>, item: Unsent): void {
  const { kind, sessionId, slug } = item.entry;
  // From now on its line is the record. If that is deleted, this copy keeps it from being proposed again.
  if (isChecklistEntry(item.entry) && kind !== 'amendment') return keepAsDiscarded(workspace.outbox, item.entry);
  const factual =
    kind === 'handoff' && !isConfirmed(item.entry) && workspace.outbox.find({ ...item.entry, confirmed: true });
  // The written handoff holds all of it.
  if (factual && isAutomatic(factual.entry)) workspace.outbox.remove(factual.entry);
  if (kind === 'decision' && sessionId && workspace.sessions.get(sessionId)) {
    workspace.sessions.update(sessionId, ({ captured_slugs }) => ({
      captured_slugs: [...new Set([...captured_slugs, slug])],
    }));
  }
  updateQueued(workspace.outbox, item, null);
}

export function keepLocal(workspace: Pick<Workspace, 'outbox'>, item: Unsent, problem?: string): void {
  updateQueued(workspace.outbox, item, { entry: { ...item.entry, delivery: 'local' }, problem });
}

/** Keeps it out of sight as a discarded draft, so that no later checkpoint proposes it again. */
export function keepAsDiscarded(outbox: Outbox, entry: Entry): void {
  outbox.save({ entry: { ...entry, delivery: 'draft' }, discarded: true }, entry);
}
