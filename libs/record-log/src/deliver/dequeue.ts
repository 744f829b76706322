// What becomes of an outbox item as it is sent, or turns out to be on GitHub already.

import {
  cleanEntry,
  type Entry,
  isChecklistEntry,
  isConfirmed,
  isEdit,
  isEnding,
  refOf,
  renderComment,
  sameContent,
  withEdit,
} from '@issueops/records';
import { type CachedIssue, leaveNotice, type Outbox, type Unsent } from '@issueops/store';
import { entriesOf, type Log, trustCheckOf, trustedEntries, type Workspace } from '@issueops/workspace';
import { isDeepStrictEqual } from 'node:util';
import { queueEndings } from '../endings';
import { cachedIssues, targetsOf } from '../read/record-log';
import { isAutomatic, isOwnPost } from './shared-comment';

/** Changes an outbox item, or removes it if `change` is null. Does nothing if a newer version was saved since. */
export function updateQueued(outbox: Outbox, { entry }: Unsent, change: Partial<Unsent> | null): void {
  const latest = outbox.find(entry);
  if (!latest || !sameContent(latest.entry, entry)) return;
  if (change) outbox.save({ ...latest, ...change });
  else outbox.remove(entry);
}

const isOlder = (a: Entry, b: Entry): boolean => Date.parse(a.createdAt) < Date.parse(b.createdAt);

function isPosted(workspace: Log, issues: CachedIssue[], entry: Entry): boolean {
  const ownPosts = issues.flatMap(({ posts }) => posts.filter(isOwnPost(workspace.cache)));
  const own = ownPosts.flatMap(entriesOf);
  const trusted = trustedEntries(issues, trustCheckOf(workspace));
  if (isEdit(entry))
    return [...own, ...trusted].some(
      (other) => other.id === entry.target.id && isDeepStrictEqual(withEdit(other, entry), cleanEntry(other)),
    );
  if (isChecklistEntry(entry)) {
    if (entry.kind === 'amendment')
      return !trusted.some((other) => other.id === entry.target.id && !isConfirmed(other));
    // It counts as posted even if someone has deleted its line since.
    if (ownPosts.some(({ listed }) => listed?.includes(entry.id))) return true;
  }
  // A resolved note, such as a blocker, can be recorded again with the same text. A decision's slug is never reused.
  const endedEarlier = trusted.flatMap((other) =>
    other.kind === 'amendment' && other.status && isOlder(other, entry) ? other.target.id : [],
  );
  const recurs = ({ id }: Entry): boolean => id !== entry.id && entry.kind !== 'decision' && endedEarlier.includes(id);
  // A confirmed record is not yet posted if only its unticked line is there.
  const others = [...own, ...trusted].filter((other) => isConfirmed(other) || !isConfirmed(entry));
  return others.some(
    (other) =>
      (other.id === entry.id && entry.kind !== 'handoff') ||
      (other.slug === entry.slug && sameContent(other, entry) && !recurs(other)),
  );
}

/** Removes the item from the outbox if it is on GitHub already, and returns whether it was. */
export function dequeueIfPosted(workspace: Workspace, issues: CachedIssue[], item: Unsent): boolean {
  const posted = isPosted(workspace, issues, item.entry);
  if (posted) dequeue(workspace, item);
  return posted;
}

/**
 * Whether the entry is on GitHub under a trusted author. An untrusted bot's entry must not queue an ending, since that
 * would go in a member's comment and count as the member's.
 */
function isPostedByTrustedAuthor(log: Log, entry: Entry): boolean {
  const id = isEdit(entry) ? entry.target.id : entry.id;
  const posted = trustedEntries(entry.issue ? cachedIssues(log, entry.issue) : [], trustCheckOf(log));
  return posted.some((other) => other.id === id || (other.slug === entry.slug && sameContent(other, entry)));
}

export function dequeue(workspace: Workspace, item: Unsent): void {
  const { outbox, sessions } = workspace;
  const { kind, sessionId, slug } = item.entry;
  // Nobody has read it, so nobody knows. The text is the same for every version, and so is shown once.
  if (item.unapproved && renderComment([item.entry]).includes('[redacted]'))
    leaveNotice(
      workspace.state,
      `Something that looked like a secret was masked in ${refOf(item.entry)}, which was posted automatically. If it was no secret, reword it on GitHub.`,
    );
  // From now on its checklist line is the record. If someone deletes that, this copy stops it being proposed again.
  if (isChecklistEntry(item.entry) && kind !== 'amendment') return keepAsDiscarded(outbox, item.entry);
  const factual = kind === 'handoff' && !isConfirmed(item.entry) && outbox.find({ ...item.entry, confirmed: true });
  // The model-written handoff includes everything in the factual one.
  if (factual && isAutomatic(factual.entry)) outbox.remove(factual.entry);
  if (kind === 'decision' && sessionId && sessions.get(sessionId))
    sessions.update(sessionId, ({ captured_slugs }) => ({ captured_slugs: [...new Set([...captured_slugs, slug])] }));
  // Queued before the item goes, so that a process killed in between loses neither.
  if (targetsOf(item.entry).length && !isEnding(item.entry) && isPostedByTrustedAuthor(workspace, item.entry))
    queueEndings(workspace, [item.entry]);
  updateQueued(outbox, item, null);
}

/** For what GitHub will never accept. An edit is dropped, or only this clone would show it. The rest stays local. */
export function giveUp({ outbox, state }: Log, item: Unsent, problem: string): void {
  if (!isEdit(item.entry)) return keepLocal(outbox, item, problem);
  updateQueued(outbox, item, null);
  if (item.problem) leaveNotice(state, `An edit that was waiting is dropped. ${problem}`);
}

export function keepLocal(outbox: Outbox, item: Unsent, problem?: string): void {
  updateQueued(outbox, item, { entry: { ...item.entry, delivery: 'local' }, problem });
}

/** Keeps it out of sight as a discarded draft, so that no later checkpoint proposes it again. */
export function keepAsDiscarded(outbox: Outbox, entry: Entry): void {
  outbox.save({ entry: { ...entry, delivery: 'draft' }, discarded: true }, entry);
}
