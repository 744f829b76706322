import { GitHubError } from '@issueops/github';
import type { IssueKey } from '@issueops/records';
import type { Cache, Unsent } from '@issueops/store';
import { errorMessage, failedFor, isNoSuchIssue, isTransient, signedIn, type Workspace } from '@issueops/workspace';
import { type Delivered, deliverTo } from './deliver-to-issue';
import { updateQueued } from './dequeue';
import { whileSending } from './locks';

const REFILE_ADVICE = '`issueops publish <ref> --issue <number>` files a queued record under another issue.';

/** After a rate-limit error, the background sync waits until this time. */
export function saveRetryTime(cache: Cache, error: unknown): void {
  if (error instanceof GitHubError && error.retryAt) cache.updateFacts(() => ({ retryAt: error.retryAt }));
}

/** Posts each queued record exactly once, on all issues or `only` some. What fails stays queued, with the cause. */
export async function deliver(workspace: Workspace, only?: (IssueKey | null)[]): Promise<Delivered> {
  const { outbox, cache, repository, settings } = workspace;
  const delivered: Delivered = { sent: 0, problems: [] };
  const queued = (): Unsent[] =>
    (only ? [...new Set(only)].flatMap((issue) => outbox.ofIssue(issue)) : outbox.all()).filter(
      ({ entry }) => entry.delivery === 'queued',
    );
  if (!repository || settings.publish === 'never' || !queued().length) return delivered;

  const fail = (error: unknown, items: Unsent[]): void => {
    const isPermanent = isNoSuchIssue(error) || failedFor(error, 'locked', 'comment-cap');
    const problem = isPermanent ? `${errorMessage(error)} ${REFILE_ADVICE}` : errorMessage(error);
    delivered.problems.push(problem);
    for (const item of items) updateQueued(outbox, item, { problem });
    saveRetryTime(cache, error);
  };
  const send = async (): Promise<void> => {
    await signedIn(workspace);
    const items = queued();
    for (const key of new Set(items.flatMap(({ entry }) => entry.issue ?? []))) {
      const ofIssue = items.filter(({ entry }) => entry.issue === key);
      await deliverTo(workspace, key, ofIssue, delivered).catch((error: unknown) => {
        // An error that concerns one issue does not stop the others.
        if (isTransient(error) || failedFor(error, 'bad-token')) throw error;
        fail(error, ofIssue);
      });
    }
  };
  const sendOrFail = (): Promise<void> => send().catch((error: unknown) => fail(error, queued()));
  await whileSending(workspace, sendOrFail).catch((error: unknown) => delivered.problems.push(errorMessage(error)));
  return delivered;
}
