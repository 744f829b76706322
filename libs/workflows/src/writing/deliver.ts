import { setTimeout as sleep } from 'node:timers/promises';
import { GitHubError } from '@issueops/github';
import { type Entry, type IssueKey, issueOfRef, refOf, sameContent } from '@issueops/records';
import { type CachedIssue, leaveNotice, type Unsent } from '@issueops/store';
import { explain } from '../errors';
import { failedFor, isPassing, isUnanswered, signedIn } from '../fetching/connection';
import { refreshRecords } from '../fetching/refresh-issue';
import type { Workspace } from '../place/workspace';
import { judgeOf, trustedEntries } from '../reading/record-log';
import { objectionTo } from './consent';
import { postEntry } from './post-entry';
import { targetsOf, withCurrentRefs } from './relink';
import { whileSending } from './send-lock';
import { isOwnPost } from './shared-comment';
import { freeSlug, slugTaken } from './slugs';
import { ensureStateIssue, updateStateBody } from './state-issue';

/** GitHub allows 80 new comments a minute: these at once, then one a second. */
const BURST = 20;
const REFILE = '`issueops publish <ref> --issue <number>` files a queued record under another issue.';

export interface Delivered {
  sent: number;
  /** What kept records in the queue. */
  problems: string[];
}

/** Changes an item in the outbox, unless its writer has put a newer version there since. */
function amend({ outbox }: Workspace, { entry }: Unsent, change: Partial<Unsent> | null): void {
  const latest = outbox.find(entry);
  if (!latest || !sameContent(latest.entry, entry)) return;
  if (change) outbox.save({ ...latest, ...change });
  else outbox.remove(entry);
}

/** If GitHub holds the entry, takes it out of the outbox and says so. */
export function settleIfHeld(workspace: Workspace, issues: CachedIssue[], item: Unsent): boolean {
  const { entry } = item;
  const own = issues.flatMap(({ posts }) => posts.filter(isOwnPost(workspace)).flatMap(({ entries }) => entries));
  const trusted = trustedEntries(issues, judgeOf(workspace));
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
  const held = [...own, ...trusted].some(
    (other) =>
      (other.id === entry.id && entry.kind !== 'handoff') ||
      (other.slug === entry.slug && sameContent(other, entry) && !recurs(other)),
  );
  if (held) settle(workspace, item);
  return held;
}

function settle(workspace: Workspace, item: Unsent): void {
  const { kind, sessionId, slug } = item.entry;
  if (kind === 'decision' && sessionId && workspace.sessions.get(sessionId)) {
    workspace.sessions.update(sessionId, ({ captured_slugs }) => ({
      captured_slugs: [...new Set([...captured_slugs, slug])],
    }));
  }
  amend(workspace, item, null);
}

function keepLocal(workspace: Workspace, item: Unsent, problem?: string): void {
  amend(workspace, item, { entry: { ...item.entry, delivery: 'local' }, problem });
}

/** As when the record that it retires has just lost its slug. `publish` sends the two together. */
function amendsLocalRecord({ outbox }: Workspace, entry: Entry): boolean {
  const ends = entry.kind === 'amendment' ? targetsOf(entry) : [];
  return ends.some(({ id, ref }) =>
    outbox
      .ofIssue(issueOfRef(ref))
      .some(({ entry: end }) => end.id === id && end.delivery === 'local' && end.kind !== 'handoff'),
  );
}

async function deliverTo(workspace: Workspace, key: IssueKey, items: Unsent[], delivered: Delivered): Promise<void> {
  if (key === 'repo') await ensureStateIssue(workspace);
  // This read must succeed: a failure is never taken for "not there yet".
  let issues = await refreshRecords(workspace, key);
  const objection =
    issues[0] && items.some(({ unapproved }) => unapproved) ? await objectionTo(workspace, issues[0]) : null;

  for (const item of items) {
    const [issue, ...others] = issues;
    if (!issue || settleIfHeld(workspace, issues, item)) continue;
    const rivals = trustedEntries(issues, judgeOf(workspace)).filter(({ id }) => id !== item.entry.id);
    const entry: Entry = { ...(await withCurrentRefs(workspace, item.entry)), slug: freeSlug(item.entry.slug, rivals) };
    if (item.unapproved && objection) {
      keepLocal(workspace, item, objection);
      leaveNotice(
        workspace.state,
        `${objection} What was recorded stays on this machine; \`issueops publish --all\` posts it.`,
      );
    } else if (entry.kind === 'decision' && entry.slug !== item.entry.slug) {
      const problem = slugTaken(refOf(item.entry));
      keepLocal(workspace, item, problem);
      delivered.problems.push(`A queued decision stays on this machine. ${problem}`);
    } else if (amendsLocalRecord(workspace, entry)) {
      keepLocal(workspace, item);
    } else {
      if (delivered.sent >= BURST) await sleep(1000);
      amend(workspace, item, { attempted: true, entry });
      const sending = { ...item, entry };
      try {
        issues = [await postEntry(workspace, issue, entry), ...others];
        settle(workspace, sending);
      } catch (error) {
        if (failedFor(error, 'invalid')) {
          // GitHub will never take this one, and it must not hold up the rest.
          keepLocal(workspace, sending, error.message);
          delivered.problems.push(error.message);
          continue;
        }
        // The comment may be stored though the reply was lost. It is posted again only by a later run, after another look.
        if (!isUnanswered(error)) throw error;
        issues = await refreshRecords(workspace, key).catch(() => []);
        if (!settleIfHeld(workspace, issues, sending)) throw error;
      }
      delivered.sent++;
    }
  }
  // The table is only a view, and the next sync tries again.
  if (key === 'repo') await updateStateBody(workspace).catch(() => undefined);
}

/** Posts queued records, each exactly once: those of `only` these issues, or all. What fails stays queued, with the cause. */
export async function deliver(workspace: Workspace, only?: (IssueKey | null)[]): Promise<Delivered> {
  const { outbox, cache, repository, settings } = workspace;
  const delivered: Delivered = { sent: 0, problems: [] };
  const queued = (): Unsent[] =>
    (only ? [...new Set(only)].flatMap((issue) => outbox.ofIssue(issue)) : outbox.all()).filter(
      ({ entry }) => entry.delivery === 'queued',
    );
  if (!repository || settings.publish === 'never' || !queued().length) return delivered;

  const fail = (error: unknown, items: Unsent[]): void => {
    const isDeadEnd = failedFor(error, 'gone', 'moved', 'pull-request', 'locked', 'comment-cap', 'not-found');
    const problem = isDeadEnd ? `${explain(error)} ${REFILE}` : explain(error);
    delivered.problems.push(problem);
    for (const item of items) amend(workspace, item, { problem });
    if (error instanceof GitHubError && error.retryAt) cache.updateFacts(() => ({ retryAt: error.retryAt }));
  };
  const send = async (): Promise<void> => {
    await signedIn(workspace);
    const items = queued();
    for (const key of new Set(items.flatMap(({ entry }) => entry.issue ?? []))) {
      const ofIssue = items.filter(({ entry }) => entry.issue === key);
      await deliverTo(workspace, key, ofIssue, delivered).catch((error: unknown) => {
        // Trouble with one issue stops only that issue.
        if (isPassing(error) || failedFor(error, 'bad-token')) throw error;
        fail(error, ofIssue);
      });
    }
  };
  await whileSending(workspace, () => send().catch((error: unknown) => fail(error, queued()))).catch(
    (error: unknown) => {
      delivered.problems.push(explain(error));
    },
  );
  return delivered;
}
