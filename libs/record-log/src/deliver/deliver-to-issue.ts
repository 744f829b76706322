import {
  COMMENT_LIMIT,
  commentWith,
  type Entry,
  isChecklistEntry,
  isConfirmed,
  isEnding,
  isInPlace,
  type IssueKey,
  issueOfRef,
  isUnconfirmed,
  refOf,
  type Target,
} from '@issueops/records';
import { type CachedIssue, leaveNotice, type Outbox, type Unsent } from '@issueops/store';
import { failedFor, isUnanswered, trustCheckOf, trustedEntries, type Workspace } from '@issueops/workspace';
import { refreshRecords } from '../fetch/refresh-issue';
import { issueRecords } from '../indexes/log-index';
import { targetsOf, unsentOn } from '../read/record-log';
import { freeSlug, slugTaken } from '../slugs';
import { whyNotAutoPost } from './consent';
import { dequeue, dequeueIfPosted, giveUp, keepAsDiscarded, keepLocal, updateQueued } from './dequeue';
import { postEntries } from './post-entry';
import { withCurrentRefs } from './relink';
import { isAutomatic, isTargetOf } from './shared-comment';
import { ensureStateIssue, hasRoom, updateStateBody } from './state-issue';

export interface Delivered {
  sent: number;
  /** What kept records in the queue. */
  problems: string[];
}

/** The items that may be posted. An unapproved item that fails `whyNotAutoPost` becomes a local record. */
async function postable(workspace: Workspace, items: Unsent[], issue?: CachedIssue): Promise<Unsent[]> {
  if (!items.some(({ unapproved }) => unapproved)) return items;
  const whyNot = await whyNotAutoPost(workspace, issue);
  return items.filter((item) => {
    const objection = item.unapproved ? whyNot(item.entry) : null;
    if (objection === null) return true;
    keepLocal(workspace.outbox, item, objection.reason);
    if (objection.notice) leaveNotice(workspace.state, objection.notice);
    return false;
  });
}

/** Drops a factual handoff whose model-written version is shared, and an unconfirmed record that has ended. */
function withoutOutdated(workspace: Workspace, key: IssueKey, issues: CachedIssue[], items: Unsent[]): Unsent[] {
  if (!items.some(({ entry }) => isAutomatic(entry))) return items;
  const shared = [...trustedEntries(issues, trustCheckOf(workspace)), ...items.map(({ entry }) => entry)];
  const ended = issueRecords(workspace, key).filter(({ status }) => status !== 'active');
  return items.filter((item) => {
    const { entry } = item;
    const isFactual = entry.kind === 'handoff' && entry.automatic && isConfirmed(entry) && item.unapproved;
    if (isFactual && shared.some((other) => other.id === entry.id && isUnconfirmed(other)))
      updateQueued(workspace.outbox, item, null);
    else if (isChecklistEntry(entry) && ended.some(({ id }) => id === entry.id))
      keepAsDiscarded(workspace.outbox, entry);
    else return true;
    return false;
  });
}

/** Groups items into requests: one each, except that automatic ones are batched as far as they fit one comment. */
function batchesOf(items: Unsent[]): Unsent[][] {
  const automatic: Unsent[][] = [];
  for (const item of items.filter(({ entry }) => isAutomatic(entry))) {
    const last = automatic.at(-1);
    const fits = last && commentWith([...last, item].map(({ entry }) => entry)).length <= COMMENT_LIMIT / 2;
    if (fits) last.push(item);
    else automatic.push([item]);
  }
  return [...items.flatMap((item) => (isAutomatic(item.entry) ? [] : [[item]])), ...automatic];
}

/** A target can become local by losing its slug. Its amendment then waits, and `publish` sends the two together. */
function amendsLocalRecord(outbox: Outbox, entry: Entry): boolean {
  const isLocalRecord = ({ delivery, kind }: Entry): boolean => delivery === 'local' && kind !== 'handoff';
  const namesLocalRecord = ({ id, ref }: Target): boolean =>
    unsentOn(outbox, issueOfRef(ref)).some((end) => end.id === id && isLocalRecord(end));
  return entry.kind === 'amendment' && targetsOf(entry).some(namesLocalRecord);
}

/** Whether an ending or an edit can be sent. It waits while its target is unsent, and is dropped if that is gone. */
function hasTarget(workspace: Workspace, issues: CachedIssue[], item: Unsent, delivered: Delivered): boolean {
  const { outbox } = workspace;
  const { entry } = item;
  if (entry.kind !== 'amendment' || !isInPlace(entry)) return true;
  const posted = issues.flatMap(({ posts }) => posts.flatMap(({ entries }) => entries));
  if (posted.some((other) => isTargetOf(entry, other)) || amendsLocalRecord(outbox, entry)) return true;
  if (unsentOn(outbox, entry.issue).some(({ id }) => id === entry.target.id)) return false;
  const problem = `${entry.target.ref} is not in a comment on GitHub, so it cannot be edited there.`;
  if (isEnding(entry)) updateQueued(outbox, item, null);
  else {
    giveUp(workspace, item, problem);
    delivered.problems.push(problem);
  }
  return false;
}

/** The entry as it will be posted: with current refs, a free slug, and no list of files on a pull request. */
async function asPosted(workspace: Workspace, issues: CachedIssue[], queued: Entry): Promise<Entry> {
  const entry = await withCurrentRefs(workspace, queued);
  if (entry.kind === 'amendment') return entry;
  const others = trustedEntries(issues, trustCheckOf(workspace)).filter(
    (other) => other.id !== entry.id && other.kind !== 'amendment' && (isConfirmed(other) || !isConfirmed(entry)),
  );
  const showsFiles = entry.kind === 'handoff' && isUnconfirmed(entry) && issues[0]?.details?.isPullRequest;
  return { ...entry, slug: freeSlug(entry.slug, others), ...(showsFiles && { files: [] }) };
}

/** Posts one issue's queued items. The caller holds the send lock. */
export async function deliverTo(
  workspace: Workspace,
  key: IssueKey,
  queued: Unsent[],
  delivered: Delivered,
): Promise<void> {
  // Checked first, so that the state issue is not created for items that may not be posted.
  const wanted = key === 'repo' ? await postable(workspace, queued) : queued;
  if (!wanted.length) return;
  if (key === 'repo') await ensureStateIssue(workspace);
  // This read must succeed. Treating a failure as "not posted yet" could post a record twice.
  let issues = await refreshRecords(workspace, key);
  const unsent = wanted.filter((item) => !item.unapproved || !dequeueIfPosted(workspace, issues, item));
  const items = withoutOutdated(
    workspace,
    key,
    issues,
    await postable(workspace, unsent, issues.find(hasRoom) ?? issues[0]),
  );

  for (const batch of batchesOf(items)) {
    const sending: Unsent[] = [];
    for (const item of batch) {
      if (!issues.length || dequeueIfPosted(workspace, issues, item)) continue;
      if (!hasTarget(workspace, issues, item, delivered)) continue;
      const entry = await asPosted(workspace, issues, item.entry);
      if (entry.kind === 'decision' && isConfirmed(entry) && entry.slug !== item.entry.slug) {
        const problem = slugTaken(refOf(item.entry));
        keepLocal(workspace.outbox, item, problem);
        delivered.problems.push(`A queued decision stays on this machine. ${problem}`);
      } else if (amendsLocalRecord(workspace.outbox, entry)) {
        keepLocal(workspace.outbox, item);
      } else {
        updateQueued(workspace.outbox, item, { attempted: true, entry });
        sending.push({ ...item, entry });
      }
    }
    if (!issues.length || !sending.length) continue;
    try {
      const entries = sending.map(({ entry }) => entry);
      issues = await postEntries(workspace, issues, entries);
      for (const item of sending) dequeue(workspace, item);
    } catch (error) {
      if (failedFor(error, 'invalid')) {
        // GitHub will never accept this one, and it must not block the rest.
        for (const item of sending) giveUp(workspace, item, error.message);
        delivered.problems.push(error.message);
        continue;
      }
      // The comment may have been stored although the response was lost. Only a later run retries, after checking.
      if (!isUnanswered(error)) throw error;
      issues = await refreshRecords(workspace, key).catch(() => []);
      if (!issues.length || sending.filter((item) => !dequeueIfPosted(workspace, issues, item)).length) throw error;
    }
    delivered.sent += sending.filter(({ entry }) => !isEnding(entry)).length;
  }
  // The table is only a view, and the next sync tries again.
  if (key === 'repo') await updateStateBody(workspace).catch(() => undefined);
}
