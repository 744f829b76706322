import { setTimeout as sleep } from 'node:timers/promises';
import {
  COMMENT_LIMIT,
  commentWith,
  type Entry,
  isChecklistEntry,
  isConfirmed,
  type IssueKey,
  issueOfRef,
  isUnconfirmed,
  refOf,
} from '@issueops/records';
import { type CachedIssue, leaveNotice, type Outbox, type Unsent } from '@issueops/store';
import { failedFor, isUnanswered, judgeOf, trustedEntries, type Workspace } from '@issueops/workspace';
import { refreshRecords } from '../fetch/refresh-issue';
import { issueRecords } from '../indexes/log-index';
import { targetsOf } from '../read/record-log';
import { freeSlug, slugTaken } from '../slugs';
import { whyNotAutoPost } from './consent';
import { dequeue, dequeueIfPosted, keepAsDiscarded, keepLocal, updateQueued } from './dequeue';
import { postEntries } from './post-entry';
import { withCurrentRefs } from './relink';
import { isAutomatic } from './shared-comment';
import { ensureStateIssue, updateStateBody } from './state-issue';

/** GitHub allows 80 new comments a minute: these at once, then one a second. */
const BURST = 20;

export interface Delivered {
  sent: number;
  /** What kept records in the queue. */
  problems: string[];
}

/** The items that may be posted. Those that nobody approved and that may not are kept on this machine. */
async function allowed(workspace: Workspace, items: Unsent[], issue?: CachedIssue): Promise<Unsent[]> {
  if (!items.some(({ unapproved }) => unapproved)) return items;
  const whyNot = await whyNotAutoPost(workspace, issue);
  return items.filter((item) => {
    const objection = item.unapproved ? whyNot(item.entry) : null;
    if (objection === null) return true;
    keepLocal(workspace, item, objection.reason);
    if (objection.notice) leaveNotice(workspace.state, objection.notice);
    return false;
  });
}

/** Leaves out a factual handoff whose written version is shared, and an unconfirmed record that is over already. */
function withoutOutdated(workspace: Workspace, key: IssueKey, issues: CachedIssue[], items: Unsent[]): Unsent[] {
  if (!items.some(({ entry }) => isAutomatic(entry))) return items;
  const shared = [...trustedEntries(issues, judgeOf(workspace)), ...items.map(({ entry }) => entry)];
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

/** One write each, but for the automatic ones, which go together as far as they fit one comment. */
function writesOf(items: Unsent[]): Unsent[][] {
  const automatic: Unsent[][] = [];
  for (const item of items.filter(({ entry }) => isAutomatic(entry))) {
    const last = automatic.at(-1);
    const fits = last && commentWith([...last, item].map(({ entry }) => entry)).length <= COMMENT_LIMIT / 2;
    if (fits) last.push(item);
    else automatic.push([item]);
  }
  return [...items.flatMap((item) => (isAutomatic(item.entry) ? [] : [[item]])), ...automatic];
}

/** As when the record that it retires has just lost its slug. `publish` sends the two together. */
function amendsLocalRecord(outbox: Outbox, entry: Entry): boolean {
  const ends = entry.kind === 'amendment' ? targetsOf(entry) : [];
  return ends.some(({ id, ref }) =>
    outbox
      .ofIssue(issueOfRef(ref))
      .some(({ entry: end }) => end.id === id && end.delivery === 'local' && end.kind !== 'handoff'),
  );
}

/** The entry as it goes on this issue: with the refs of today, a free slug, and no files where GitHub shows them. */
async function asPosted(workspace: Workspace, issues: CachedIssue[], queued: Entry): Promise<Entry> {
  const entry = await withCurrentRefs(workspace, queued);
  if (entry.kind === 'amendment') return entry;
  const rivals = trustedEntries(issues, judgeOf(workspace)).filter(
    (other) => other.id !== entry.id && other.kind !== 'amendment' && (isConfirmed(other) || !isConfirmed(entry)),
  );
  const showsFiles = entry.kind === 'handoff' && isUnconfirmed(entry) && issues[0]?.details?.isPullRequest;
  return { ...entry, slug: freeSlug(entry.slug, rivals), ...(showsFiles && { files: [] }) };
}

/** Posts one issue's queued items. The caller holds the send lock. */
export async function deliverTo(
  workspace: Workspace,
  key: IssueKey,
  queued: Unsent[],
  delivered: Delivered,
): Promise<void> {
  // The state issue is not created for what may not be posted on it.
  const wanted = key === 'repo' ? await allowed(workspace, queued) : queued;
  if (!wanted.length) return;
  if (key === 'repo') await ensureStateIssue(workspace);
  // This read must succeed: a failure is never taken for "not there yet".
  let issues = await refreshRecords(workspace, key);
  const unsent = wanted.filter((item) => !item.unapproved || !dequeueIfPosted(workspace, issues, item));
  const items = withoutOutdated(workspace, key, issues, await allowed(workspace, unsent, issues[0]));

  for (const write of writesOf(items)) {
    const sending: Unsent[] = [];
    for (const item of write) {
      if (!issues.length || dequeueIfPosted(workspace, issues, item)) continue;
      const entry = await asPosted(workspace, issues, item.entry);
      if (entry.kind === 'decision' && isConfirmed(entry) && entry.slug !== item.entry.slug) {
        const problem = slugTaken(refOf(item.entry));
        keepLocal(workspace, item, problem);
        delivered.problems.push(`A queued decision stays on this machine. ${problem}`);
      } else if (amendsLocalRecord(workspace.outbox, entry)) {
        keepLocal(workspace, item);
      } else {
        updateQueued(workspace.outbox, item, { attempted: true, entry });
        sending.push({ ...item, entry });
      }
    }
    const [issue, ...others] = issues;
    if (!issue || !sending.length) continue;
    if (delivered.sent >= BURST) await sleep(1000);
    try {
      const entries = sending.map(({ entry }) => entry);
      issues = [await postEntries(workspace, issue, entries), ...others];
      for (const item of sending) dequeue(workspace, item);
    } catch (error) {
      if (failedFor(error, 'invalid')) {
        // GitHub will never take this one, and it must not hold up the rest.
        for (const item of sending) keepLocal(workspace, item, error.message);
        delivered.problems.push(error.message);
        continue;
      }
      // The comment may be stored though the reply was lost. It is posted again only by a later run, after another look.
      if (!isUnanswered(error)) throw error;
      issues = await refreshRecords(workspace, key).catch(() => []);
      if (!issues.length || sending.filter((item) => !dequeueIfPosted(workspace, issues, item)).length) throw error;
    }
    delivered.sent += sending.length;
  }
  // The table is only a view, and the next sync tries again.
  if (key === 'repo') await updateStateBody(workspace).catch(() => undefined);
}
