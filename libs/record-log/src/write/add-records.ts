import { type Entry, type MemoryRecord, sameContent } from '@issueops/records';
import { withLock } from '@issueops/store';
import type { Workspace } from '@issueops/workspace';
import { deliver } from '../deliver/deliver';
import { isOwnPost } from '../deliver/shared-comment';
import { refreshRecords } from '../fetch/refresh-issue';
import { issueRecords } from '../indexes/log-index';
import { allRecords, cachedIssues } from '../read/record-log';
import { slugTaken } from '../slugs';
import { type PendingWrite, planRecords, type Step } from './plan-records';

const LOCK_WAIT_MS = 30_000;

export interface Outcome {
  outcome: Step['outcome'];
  record: MemoryRecord;
  /** Why it was skipped or refused, or why it is not on GitHub. */
  message: string | null;
}

export interface AddOptions {
  dryRun?: boolean;
  /** Entries that need no plan, and go out in the same run: a handoff, an amendment. */
  alongside?: Entry[];
  /** Nobody approved these. */
  unapproved?: boolean;
}

export interface Added {
  outcomes: Outcome[];
  /** The whole log afterwards; empty on a dry run. */
  records: MemoryRecord[];
}

export function whileWriting<T>(workspace: Pick<Workspace, 'state'>, work: () => T): Promise<T> {
  return withLock(workspace.state, 'write', LOCK_WAIT_MS, work);
}

/** What a bot's token posts is on GitHub, yet not in the log. */
function uncountedPost(workspace: Pick<Workspace, 'cache'>, planned: MemoryRecord): Entry | undefined {
  return (planned.issue === null ? [] : cachedIssues(workspace, planned.issue))
    .flatMap(({ posts }) => posts.filter(isOwnPost(workspace.cache)).flatMap(({ entries }) => entries))
    .find((entry) => entry.slug === planned.slug && sameContent(entry, planned) && entry.author?.endsWith('[bot]'));
}

/** What became of a step, once GitHub has had its say. */
function outcomeOf(
  workspace: Pick<Workspace, 'cache' | 'outbox'>,
  { outcome, record: planned, save, message, write }: Step,
  records: MemoryRecord[],
): Outcome {
  const record = records.find(({ id }) => id === planned.id);
  const winner = records.find(({ ref }) => ref === planned.ref) ?? planned;
  const uncounted = record || winner !== planned ? undefined : uncountedPost(workspace, planned);
  if (uncounted) {
    const { author, url, commentId } = uncounted;
    return {
      outcome,
      record: { ...planned, delivery: 'published', author, url, commentId },
      message: `Records by ${author} do not count, so no briefing shows this one. To trust them, add ${author} to issueops.trust.authors.`,
    };
  }
  if (outcome === 'recorded' && !record)
    return { outcome: 'skipped', record: winner, message: `${winner.ref} is already recorded.` };
  if (save && record?.conflictsWith && record.delivery !== 'published') {
    // Refused after all, as it would have been with a fresher cache.
    if (write.from) workspace.outbox.save({ entry: write.from }, save);
    else workspace.outbox.remove(save);
    return { outcome: 'refused', record: winner, message: slugTaken(winner.ref) };
  }
  const onBranch =
    save?.issue === null && `It stays with branch ${save.branch} until that has an issue or a pull request.`;
  const problem = outcome === 'refused' ? null : (workspace.outbox.find(save ?? planned)?.problem ?? onBranch);
  return { outcome, record: record ?? planned, message: [message, problem].filter(Boolean).join(' ') || null };
}

/** The one way into the log: to the outbox first, then to GitHub. */
export async function addRecords(
  workspace: Workspace,
  writes: PendingWrite[],
  options: AddOptions = {},
): Promise<Added> {
  const { dryRun, alongside = [], unapproved } = options;
  const { outbox, repository } = workspace;
  const plan = (): Step[] => planRecords(workspace, writes, (issue) => issueRecords(workspace, issue));

  // What is in the way may have been edited or deleted on GitHub since it was cached.
  const doubtful = plan().filter(
    ({ outcome, record }) => dryRun || (outcome !== 'recorded' && record.delivery === 'published'),
  );
  for (const issue of new Set(doubtful.map(({ record }) => record.issue))) {
    if (repository && issue !== null) await refreshRecords(workspace, issue).catch(() => undefined);
  }
  if (dryRun)
    return { outcomes: plan().map(({ outcome, record, message }) => ({ outcome, record, message })), records: [] };

  const steps = await whileWriting(workspace, () => {
    const planned = plan();
    for (const { save, outcome, write } of planned) {
      if (save) outbox.save({ entry: save, unapproved, attempted: outbox.find(save)?.attempted }, write.from);
      else if (outcome === 'skipped' && write.from) outbox.remove(write.from);
    }
    for (const entry of alongside) outbox.save({ entry, unapproved });
    return planned;
  });
  await deliver(
    workspace,
    [...steps.map(({ record }) => record), ...alongside].map(({ issue }) => issue),
  );
  const records = allRecords(workspace);
  const outcomes = steps.map((step) => outcomeOf(workspace, step, records));
  const withdrew = outcomes.some(({ outcome }, at) => outcome === 'refused' && steps[at]?.save);
  return { outcomes, records: withdrew ? allRecords(workspace) : records };
}
