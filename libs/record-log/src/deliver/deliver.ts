import { GitHubError } from '@issueops/github';
import type { IssueKey } from '@issueops/records';
import type { Unsent } from '@issueops/store';
import { explain, failedFor, isTransient, signedIn, type Workspace } from '@issueops/workspace';
import { type Delivered, deliverTo } from './deliver-to-issue';
import { updateQueued } from './dequeue';
import { whileSending } from './send-lock';

const REFILE = '`issueops publish <ref> --issue <number>` files a queued record under another issue.';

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
    for (const item of items) updateQueued(workspace.outbox, item, { problem });
    if (error instanceof GitHubError && error.retryAt) cache.updateFacts(() => ({ retryAt: error.retryAt }));
  };
  const send = async (): Promise<void> => {
    await signedIn(workspace);
    const items = queued();
    for (const key of new Set(items.flatMap(({ entry }) => entry.issue ?? []))) {
      const ofIssue = items.filter(({ entry }) => entry.issue === key);
      await deliverTo(workspace, key, ofIssue, delivered).catch((error: unknown) => {
        // Trouble with one issue stops only that issue.
        if (isTransient(error) || failedFor(error, 'bad-token')) throw error;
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
