import { acceptedEntries, type Entry, trustOf } from '@issueops/records';
import { type CachedIssue, type Post, type RepositoryFacts, writersIn } from '@issueops/store';
import type { Workspace } from './workspace';

const MAX_NAMES = 8;

type Permissions = RepositoryFacts['permissions'];

export type TrustCheck = (post: Pick<Post, 'author'>) => ReturnType<typeof trustOf>;

/** Decides how far a post's author is trusted, by the current settings and permissions, however old the post is. */
export function trustCheckOf({ cache, settings }: Pick<Workspace, 'cache' | 'settings'>): TrustCheck {
  const facts = cache.facts();
  const policy = {
    viewer: facts.viewer,
    writers: writersIn(facts),
    departed: facts.departed,
    authors: settings['trust.authors'],
  };
  return ({ author }) => trustOf(author, policy);
}

/** The cached permission of a login. `constructor` is a valid login, so inherited keys must not count. */
export const permissionOf = (permissions: Permissions, login: string): Permissions[string] | undefined =>
  Object.hasOwn(permissions, login) ? permissions[login] : undefined;

/** The authors who are not trusted only because GitHub has not said whether they can write. */
export function unjudgedAmong(log: Pick<Workspace, 'cache' | 'settings'>, posts: Pick<Post, 'author'>[]): string[] {
  const { permissions } = log.cache.facts();
  const judge = trustCheckOf(log);
  const logins = posts.flatMap((post) => {
    const { login } = post.author;
    const isPerson = login && login !== 'ghost' && !login.endsWith('[bot]');
    return isPerson && !Object.hasOwn(permissions, login) && judge(post) === 'outsider' ? login : [];
  });
  return [...new Set(logins)];
}

/** Like `unjudgedAmong`, but it also includes the authors that earlier fetches could not look up. */
export function unjudgedRecorders(
  log: Pick<Workspace, 'cache' | 'settings'>,
  posts: Pick<Post, 'author'>[] = [],
): string[] {
  const { unjudged = [] } = log.cache.facts();
  const all = [...posts, ...unjudged.map((login) => ({ author: { login, association: null } }))];
  return all.length ? unjudgedAmong(log, all) : [];
}

/**
 * A warning that what these authors wrote is ignored, with the cause and the fix. Turn `names` off for text that goes
 * to a model or into a comment, since a stranger can put anything in their login.
 */
export function unjudgedNotice(
  { cache }: Pick<Workspace, 'cache'>,
  logins: string[],
  { what = 'Records', names = true } = {},
): string | null {
  if (!logins.length) return null;
  const listed = names ? ` (${logins.slice(0, MAX_NAMES).join(', ')}${logins.length > MAX_NAMES ? ', …' : ''})` : '';
  const who = `${logins.length} ${logins.length === 1 ? 'author' : 'authors'}${listed}`;
  const why = cache.facts().isLookupRefused
    ? 'GitHub refused the permission lookup, which takes push access. issueops.trust.authors names those whom you trust.'
    : 'They have not been looked up yet. A later run with a token does that.';
  return `${what} by ${who} do not count here, because it is unknown whether they have write access. ${why}`;
}

export const entriesOf = ({ entries, unconfirmed = [] }: Post): Entry[] => [...entries, ...unconfirmed];

export const postsWithRecords = (issues: CachedIssue[]): Post[] =>
  issues.flatMap(({ posts }) => posts.filter((post) => entriesOf(post).length));

/** Every entry goes from the cache to the log through here, so only what a trusted author wrote gets in. */
export function trustedEntries(issues: CachedIssue[], judge: TrustCheck): Entry[] {
  return postsWithRecords(issues).flatMap((post) => acceptedEntries(entriesOf(post), judge(post)));
}
