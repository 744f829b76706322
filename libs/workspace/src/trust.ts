import { admitted, type Entry, trustOf } from '@issueops/records';
import type { CachedIssue, Post } from '@issueops/store';
import type { Workspace } from './workspace';

export type Judge = (post: Post) => ReturnType<typeof trustOf>;

/** Judges authors by today's settings and permissions, whenever their comments were cached. */
export function judgeOf({ cache, settings }: Workspace): Judge {
  const { viewer, permissions } = cache.facts();
  const writers = Object.keys(permissions).filter((login) => permissions[login]?.write);
  const policy = { viewer, writers, authors: settings['trust.authors'] };
  return ({ author }) => trustOf(author, policy);
}

export const entriesOf = ({ entries, unconfirmed = [] }: Post): Entry[] => [...entries, ...unconfirmed];

/** The one way from the cache to the log: only what a trusted author wrote gets through. */
export function trustedEntries(issues: CachedIssue[], judge: Judge): Entry[] {
  return issues.flatMap(({ posts }) =>
    posts.flatMap((post) => (entriesOf(post).length ? admitted(entriesOf(post), judge(post)) : [])),
  );
}
