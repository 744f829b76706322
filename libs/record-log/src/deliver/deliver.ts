import { setTimeout as sleep } from 'node:timers/promises';
import { GitHubError } from '@issueops/github';
import { groupBy, isEdit, isEnding, isInPlace, issueOfRef, type Entry, type IssueKey } from '@issueops/records';
import { LockBusy, type Cache, type Unsent } from '@issueops/store';
import { errorMessage, failedFor, isNoSuchIssue, isTransient, signedIn, type Workspace } from '@issueops/workspace';
import { targetsOf } from '../read/record-log';
import { holdRecords, whyRepositoryIsInDoubt } from './assumed-repository';
import { deliverTo, type Delivered } from './deliver-to-issue';
import { keepLocal, updateQueued } from './dequeue';
import { whileSending } from './locks';
import { isAutomatic } from './shared-comment';

const REFILE_ADVICE = '`issueops publish <ref> --issue <number>` files a queued record under another issue.';

/** GitHub allows 80 new comments a minute, so this many are posted at once, and the rest at one a second. */
const BURST = 20;
/** How many are posted before the send lock is let go. */
const PER_TURN = 5;
/** Longer than a process that waits for the lock sleeps between tries. */
const LOCK_PAUSE_MS = 50;

/** After a rate-limit error, the background sync waits until this time. */
export function saveRetryTime(cache: Cache, error: unknown): void {
  if (error instanceof GitHubError && error.retryAt) cache.updateFacts(() => ({ retryAt: error.retryAt }));
}

/** Saves the cause with each item, and returns it. An ending that can never be posted leaves the queue. */
function noteFailure(
  { outbox, cache }: Pick<Workspace, 'cache' | 'outbox'>,
  error: unknown,
  items: Unsent[],
): string[] {
  const isPermanent = isNoSuchIssue(error) || failedFor(error, 'locked', 'comment-cap');
  const canRefile = isPermanent && items.some(({ entry }) => !isInPlace(entry));
  const problem = canRefile ? `${errorMessage(error)} ${REFILE_ADVICE}` : errorMessage(error);
  // Only a refused write shows that an app lacks access. Its automatic posts then stay on this machine.
  const isAppRefused = failedFor(error, 'forbidden') && !cache.facts().viewer;
  for (const item of items) {
    if (isAppRefused && item.unapproved) keepLocal(outbox, item, problem);
    else if (!isPermanent || !isEnding(item.entry)) updateQueued(outbox, item, { problem });
    else if (isNoSuchIssue(error)) updateQueued(outbox, item, null);
    else keepLocal(outbox, item, problem);
  }
  saveRetryTime(cache, error);
  // It is no problem that an ending cannot be posted on an issue that no longer exists.
  return isNoSuchIssue(error) && items.every(({ entry }) => isEnding(entry)) ? [] : [problem];
}

/** Splits an issue's items into turns. Automatic ones share a comment, so they go together. */
function turnsOf(items: Unsent[]): Unsent[][] {
  const single = items.filter(({ entry }) => !isAutomatic(entry));
  const count = Math.max(1, Math.ceil(single.length / PER_TURN));
  const turns = Array.from({ length: count }, (_, at) => single.slice(at * PER_TURN, (at + 1) * PER_TURN));
  turns.at(-1)?.push(...items.filter(({ entry }) => isAutomatic(entry)));
  return turns;
}

/**
 * Posts each queued record exactly once, on all issues or `only` some. What fails stays queued, with the cause.
 * If `own` entries are given, only those and a few others are sent, so that a command does not wait for a long queue.
 */
export async function deliver(workspace: Workspace, only?: (IssueKey | null)[], own?: Entry[]): Promise<Delivered> {
  const { outbox, repository, settings } = workspace;
  const delivered: Delivered = { sent: 0, problems: [] };
  if (!repository || settings.publish === 'never') return delivered;
  const stillQueued = (items: Unsent[]): Unsent[] =>
    items.flatMap(({ entry }) => outbox.find(entry) ?? []).filter(({ entry }) => entry.delivery === 'queued');
  const all = (only ? [...new Set(only)].flatMap((issue) => outbox.ofIssue(issue)) : outbox.all()).filter(
    ({ entry }) => entry.delivery === 'queued',
  );
  // Edits are never skipped, or an older one would later overwrite a newer.
  const ownIds = new Set(own?.map(({ id }) => id));
  const items = all.filter(({ entry }, at) => !own || at < PER_TURN || ownIds.has(entry.id) || isEdit(entry));
  if (!items.length) return delivered;

  const fail = (error: unknown, failed: Unsent[]): unknown =>
    delivered.problems.push(...noteFailure(workspace, error, failed));

  let posts = 0;
  const sendTo = async (key: IssueKey, ofIssue: Unsent[]): Promise<void> => {
    for (const turn of turnsOf(ofIssue)) {
      // The lock is free meanwhile, so other processes get their turn.
      if (posts) await sleep(posts < BURST ? LOCK_PAUSE_MS : 1000 * Math.min(turn.length, PER_TURN));
      posts += Math.min(turn.length, PER_TURN);
      await whileSending(workspace, () => deliverTo(workspace, key, stillQueued(turn), delivered));
    }
  };
  const send = async (some: Unsent[]): Promise<void> => {
    for (const [key, ofIssue] of groupBy(some, ({ entry }) => entry.issue)) {
      if (key === null) continue;
      await sendTo(key, ofIssue).catch((error: unknown) => {
        // An error that concerns one issue does not stop the others.
        if (isTransient(error) || failedFor(error, 'bad-token') || error instanceof LockBusy) throw error;
        fail(error, ofIssue);
      });
    }
  };
  // Posting a record queues the endings of those that it replaces, which may be on any issue.
  const endings = (): Unsent[] => {
    const issues = new Set(
      items.flatMap(({ entry }) => [entry.issue, ...targetsOf(entry).map(({ ref }) => issueOfRef(ref))]),
    );
    return [...issues]
      .flatMap((issue) => outbox.ofIssue(issue))
      .filter(({ entry }) => isEnding(entry) && entry.delivery === 'queued');
  };

  try {
    await signedIn(workspace);
    const doubt = await whyRepositoryIsInDoubt(workspace);
    if (doubt) {
      const approved = all.filter(({ unapproved }) => !unapproved);
      holdRecords(workspace, approved, doubt);
      if (approved.length) delivered.problems.push(doubt);
      // These need push access, so sending them turns them into local records.
      await send(items.filter(({ unapproved }) => unapproved));
      return delivered;
    }
    await send(items.filter(({ entry }) => !isInPlace(entry)));
    await send(items.filter(({ entry }) => isEdit(entry)));
    await send(endings());
  } catch (error) {
    if (error instanceof LockBusy) delivered.problems.push(error.message);
    else fail(error, [...items, ...endings()]);
  }
  return delivered;
}
