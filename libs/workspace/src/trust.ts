import { acceptedEntries, type Entry, trustOf } from '@issueops/records';
import { type CachedIssue, type Post, writersIn } from '@issueops/store';
import type { Workspace } from './workspace';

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

export const entriesOf = ({ entries, unconfirmed = [] }: Post): Entry[] => [...entries, ...unconfirmed];

export const postsWithRecords = (issues: CachedIssue[]): Post[] =>
  issues.flatMap(({ posts }) => posts.filter((post) => entriesOf(post).length));

/** Every entry goes from the cache to the log through here, so only what a trusted author wrote gets in. */
export function trustedEntries(issues: CachedIssue[], judge: TrustCheck): Entry[] {
  return postsWithRecords(issues).flatMap((post) => acceptedEntries(entriesOf(post), judge(post)));
}
