import {
  type Entry,
  isChecklistEntry,
  isConfirmed,
  type IssueKey,
  isUnconfirmed,
  type MemoryRecord,
  refOf,
} from '@issueops/records';
import type { Unsent } from '@issueops/store';
import {
  addressOf,
  errorMessage,
  isTransient,
  keyOf,
  type LocalState,
  UsageError,
  type Workspace,
} from '@issueops/workspace';
import { dequeueIfPosted } from '../deliver/dequeue';
import { whileSending } from '../deliver/locks';
import { relinked, relinkOutbox } from '../deliver/relink';
import { lookUpRecord } from '../fetch/look-up-record';
import { refreshRecords } from '../fetch/refresh-issue';
import { updateMemory } from '../memory';
import { allRecords, targetsOf, unsentEntries } from '../read/record-log';
import { settledConflictIds } from '../slugs';
import { addRecords, type Outcome } from './add-records';
import { namedRecords } from './named-records';
import { deliveryFor } from './new-entry';
import { asRecord, type PendingWrite } from './plan-records';
import { confirmedEntry, discardUnconfirmed, storedEntryOf } from './unconfirmed';

export interface PublishOptions {
  /** The issue to move them to. By default each stays on its own issue. */
  issue?: IssueKey;
  dryRun?: boolean;
  /** They were approved by a setting, not by a person. */
  unapproved?: boolean;
}

function approved<T extends Entry>(workspace: LocalState, entry: T, flag?: IssueKey): T {
  const issue = flag ? keyOf(workspace.cache, flag) : entry.issue;
  if (issue === null && !isUnconfirmed(entry) && (entry.kind === 'handoff' || !entry.branch)) {
    throw new UsageError(
      `${entry.slug} belongs to no issue yet. Add --issue <number>, or --issue repo for the whole repository.`,
    );
  }
  return { ...confirmedEntry(entry), issue, delivery: deliveryFor(workspace, issue) };
}

/** Approves unsent entries and sends them, each with the amendments that waited for it. */
export async function publishEntries(
  workspace: Workspace,
  entries: Entry[],
  { issue, dryRun, unapproved }: PublishOptions,
): Promise<Outcome[]> {
  const { outbox } = workspace;
  const chosen = new Set(entries.map(({ id }) => id));
  const unsent = outbox.all().map(({ entry }) => entry);
  const staying = new Set(unsent.flatMap(({ id, delivery }) => (delivery === 'local' && !chosen.has(id) ? id : [])));
  // A link is sent only when neither of its two records stays local.
  const amendments = unsent.filter((entry) => {
    const ends = entry.kind === 'amendment' && isConfirmed(entry) && !chosen.has(entry.id) ? targetsOf(entry) : [];
    return ends.some(({ id }) => chosen.has(id)) && !ends.some(({ id }) => staying.has(id));
  });
  const writes: PendingWrite[] = [];
  const moves: { from: Entry; to: Entry }[] = [];
  const refs = new Map(issue ? entries.map((entry) => [entry.id, refOf(approved(workspace, entry, issue))]) : []);
  for (const from of [...entries, ...amendments]) {
    const stays = from.kind === 'amendment' && from.issue !== null && !chosen.has(from.target.id);
    const to = relinked(approved(workspace, from, stays ? undefined : issue), refs);
    if (to.kind === 'handoff' || to.kind === 'amendment') moves.push({ from, to });
    else writes.push({ entry: unapproved ? { ...to, recordedBy: 'claude' } : to, from });
  }
  if (!dryRun) for (const { from, to } of moves) outbox.save({ entry: to }, from);
  const added = await addRecords(workspace, writes, { dryRun, unapproved, alongside: moves.map(({ to }) => to) });
  const moved = new Map(added.records.flatMap(({ id, ref }) => (refs.has(id) ? [[id, ref] as const] : [])));
  const records = relinkOutbox(outbox, moved) ? allRecords(workspace) : added.records;
  const handoffs = moves.flatMap(({ to }): Outcome[] => {
    if (to.kind !== 'handoff') return [];
    const record = records.find(({ id }) => id === to.id) ?? asRecord(to);
    return [{ outcome: 'recorded', record, message: dryRun ? null : (outbox.find(to)?.problem ?? null) }];
  });
  if (!dryRun) updateMemory(workspace);
  return [...added.outcomes, ...handoffs];
}

/** Whether a post that seemed to fail was stored after all. Moving the record would then duplicate it. */
async function turnsOutPosted(workspace: Workspace, item: Unsent): Promise<boolean> {
  const { entry, attempted } = item;
  if (!attempted || entry.issue === null) return false;
  const issues = await refreshRecords(workspace, entry.issue).catch((error: unknown) => {
    if (!isTransient(error)) return [];
    const message = `Nothing was moved, since ${refOf(entry)} may already be on GitHub. ${errorMessage(error)}`;
    throw new Error(message, { cause: error });
  });
  return dequeueIfPosted(workspace, issues, item);
}

/** What `--all` skips: an unconfirmed record, another branch's record, and an automatic handoff on a pull request. */
function needsItsRef({ cache, checkout }: LocalState, entry: Entry): boolean {
  if (isUnconfirmed(entry)) return true;
  if (entry.kind !== 'handoff') return Boolean(entry.branch) && entry.branch !== checkout.branch;
  const details = typeof entry.issue === 'number' ? cache.issue(entry.issue)?.details : null;
  return entry.automatic && details?.isPullRequest === true;
}

/** What `--all` publishes: with `--issue`, the entries that have no issue yet, and otherwise those that have one. */
function allPublishable(workspace: LocalState, issue?: IssueKey): Entry[] {
  const lostConflict = settledConflictIds(allRecords(workspace));
  return unsentEntries(workspace.outbox)
    .filter((entry) => (issue ? entry.issue === null : entry.issue !== null) && !needsItsRef(workspace, entry))
    .filter((entry) => !lostConflict.has(entry.kind === 'amendment' ? entry.target.id : entry.id));
}

async function publishRefs(workspace: Workspace, refs: string[] | 'all', options: PublishOptions): Promise<Outcome[]> {
  const { outbox, settings } = workspace;
  const entries = refs === 'all' ? allPublishable(workspace, options.issue) : [];
  const already: Outcome[] = [];
  const leaving: MemoryRecord[] = [];
  for (const record of refs === 'all' ? [] : await namedRecords(workspace, refs)) {
    const item = outbox.find(record);
    const isMoved = options.issue && options.issue !== record.issue && !options.dryRun;
    if (isChecklistEntry(record)) {
      entries.push(storedEntryOf(workspace, record));
      if (isMoved && record.delivery === 'published') leaving.push(record);
    } else if (item && !(isMoved && (await turnsOutPosted(workspace, item)))) entries.push(item.entry);
    else {
      const posted = item ? await lookUpRecord(workspace, record.ref) : record;
      already.push({ outcome: 'skipped', record: posted, message: `${refOf(posted)} is already published.` });
    }
  }
  // Approving a draft or an unconfirmed record works without GitHub. Publishing anything else needs it.
  if (entries.length && entries.every(isConfirmed)) {
    addressOf(workspace.repository);
    if (settings.publish === 'never')
      throw new UsageError('issueops.publish is "never", so records stay on this machine. Set it to "ask" to publish.');
  }
  for (const record of leaving) discardUnconfirmed(workspace, record);
  return [...already, ...(await publishEntries(workspace, entries, options))];
}

/** Approves drafts, confirms unconfirmed records and sends local ones. Takes refs, or `all`. */
export function publish(workspace: Workspace, refs: string[] | 'all', options: PublishOptions): Promise<Outcome[]> {
  // A sync must not post a record to the issue that it is leaving.
  if (options.issue && refs !== 'all' && !options.dryRun)
    return whileSending(workspace, () => publishRefs(workspace, refs, options));
  return publishRefs(workspace, refs, options);
}
