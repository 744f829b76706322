import { trustOf } from '@issueops/records';
import type { Post } from '@issueops/store';
import { allSettledOrThrow, connectionOf, type Workspace } from '@issueops/workspace';

const PERMISSION_LIFE_MS = 24 * 3600_000;
/** Strangers can write any number of comments, and must not be able to spend the rate limit. */
const MAX_LOOKUPS = 20;

export async function refreshViewer(workspace: Workspace): Promise<void> {
  const { github, hasToken } = await connectionOf(workspace);
  if (!hasToken) return;
  const viewer = await github.viewer();
  workspace.cache.updateFacts(() => ({ viewer }));
}

/** Members whose membership is private look like strangers, so GitHub is asked who can write. */
export async function lookUpAuthors(workspace: Workspace, posts: Post[]): Promise<void> {
  const { cache, settings } = workspace;
  const { github, hasToken } = await connectionOf(workspace);
  const { viewer, permissions } = cache.facts();
  const policy = { viewer, authors: settings['trust.authors'], writers: [] };
  const checkedAt = (login: string): number =>
    (Object.hasOwn(permissions, login) && permissions[login]?.checkedAt) || 0;
  const doubtful = posts.flatMap(({ author }) =>
    author.login && !author.login.endsWith('[bot]') && trustOf(author, policy) === 'outsider' ? author.login : [],
  );
  const due = [...new Set(doubtful)]
    .filter((login) => Date.now() - checkedAt(login) > PERMISSION_LIFE_MS)
    .sort((a, b) => checkedAt(a) - checkedAt(b));
  if (!hasToken) return;
  await allSettledOrThrow(
    due.slice(0, MAX_LOOKUPS).map(async (login) => {
      const write = await github.canWrite(login);
      cache.updateFacts((facts) => ({
        permissions: { ...facts.permissions, [login]: { write, checkedAt: Date.now() } },
      }));
    }),
  );
}
