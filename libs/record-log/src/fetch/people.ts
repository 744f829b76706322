import { trustOf } from '@issueops/records';
import type { Post } from '@issueops/store';
import { allSettledOrThrow, connectionOf, type Workspace } from '@issueops/workspace';
import { keepEndingsBy, reportDeparture } from './losses';

const PERMISSION_TTL_MS = 24 * 3600_000;
/** Outsiders can write any number of comments, and must not be able to use up the rate limit. */
const MAX_LOOKUPS = 20;

export async function refreshViewer(workspace: Workspace): Promise<void> {
  const { github, hasToken } = await connectionOf(workspace);
  if (!hasToken) return;
  const viewer = await github.viewer();
  workspace.cache.updateFacts(() => ({ viewer }));
}

/** Members whose membership is private look like outsiders, so GitHub is asked who can write. */
export async function lookUpAuthors(workspace: Workspace, posts: Pick<Post, 'author'>[]): Promise<void> {
  const { cache, settings } = workspace;
  const { github, hasToken } = await connectionOf(workspace);
  const { viewer, permissions, departed = [] } = cache.facts();
  const policy = { viewer, authors: settings['trust.authors'], writers: [] };
  const checkedAt = (login: string): number =>
    (Object.hasOwn(permissions, login) && permissions[login]?.checkedAt) || 0;
  const outsiders = posts.flatMap(({ author }) =>
    author.login && !author.login.endsWith('[bot]') && trustOf(author, policy) === 'outsider' ? author.login : [],
  );
  const unknown = departed.filter((login) => trustOf({ login, association: null }, policy) === 'outsider');
  const due = [...new Set([...unknown, ...outsiders])]
    .filter((login) => Date.now() - checkedAt(login) > PERMISSION_TTL_MS)
    .sort((a, b) => checkedAt(a) - checkedAt(b));
  const lookUp = async (login: string): Promise<void> => {
    const permission = { write: await github.canWrite(login), checkedAt: Date.now() };
    const before = checkedAt(login) ? permissions[login] : undefined;
    if (before?.write && !permission.write) keepEndingsBy(workspace, login);
    if ((before?.write ?? departed.includes(login)) && !permission.write) reportDeparture(workspace, login);
    cache.updateFacts((facts) => ({ permissions: { ...facts.permissions, [login]: permission } }));
  };
  if (hasToken) await allSettledOrThrow(due.slice(0, MAX_LOOKUPS).map(lookUp));
}
