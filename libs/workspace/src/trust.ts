import { acceptedEntries, type Entry, trustOf } from '@issueops/records';
import { type CachedIssue, type Post, writersIn } from '@issueops/store';
import type { Workspace } from './workspace';

export type Judge = (post: Post) => ReturnType<typeof trustOf>;

/** Judges authors by today's settings and permissions, whenever their comments were cached. */
export function judgeOf({ cache, settings }: Pick<Workspace, 'cache' | 'settings'>): Judge {
  const facts = cache.facts();
  const policy = { viewer: facts.viewer, writers: writersIn(facts), authors: settings['trust.authors'] };
  return ({ author }) => trustOf(author, policy);
}

export const entriesOf = ({ entries, unconfirmed = [] }: Post): Entry[] => [...entries, ...unconfirmed];

/** The one way from the cache to the log: only what a trusted author wrote gets through. */
export function trustedEntries(issues: CachedIssue[], judge: Judge): Entry[] {
  return issues.flatMap(({ posts }) =>
    posts.flatMap((post) => (entriesOf(post).length ? acceptedEntries(entriesOf(post), judge(post)) : [])),
  );
}
