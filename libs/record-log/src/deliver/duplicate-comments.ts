import { type Comment, nullIf } from '@issueops/github';
import { commentWith, derivedId, type Entry, sameContent } from '@issueops/records';
import { type Cache, type CachedIssue, type Post, readUnconfirmedUpdates, type StateFolder } from '@issueops/store';
import { entriesOf, githubOf, type Workspace } from '@issueops/workspace';
import { refreshIssue } from '../fetch/refresh-issue';
import { whileSending } from './locks';

/** Whether `other` makes `entry` redundant: it is an identical copy, or a newer version of the same handoff. */
function isCoveredBy(entry: Entry, other: Entry): boolean {
  if (entry.id !== other.id) return false;
  const isOutdated = entry.kind === 'handoff' && Date.parse(entry.createdAt) < Date.parse(other.createdAt);
  return isOutdated || (entry.createdAt === other.createdAt && sameContent(entry, other));
}

/**
 * The user's comments whose entries are all in their other comments. GitHub can store a post after it has reported
 * failure and the record was sent again. Of two copies the earlier is kept, so two machines never delete one each.
 */
export function duplicateComments(cache: Cache, { posts }: CachedIssue): Post[] {
  const { viewer } = cache.facts();
  const own = posts.filter((post) => post.id !== 0 && viewer && post.author.login === viewer && entriesOf(post).length);
  const postsByEntry = new Map<string, Post[]>();
  for (const post of own)
    for (const { id } of entriesOf(post)) postsByEntry.set(id, [...(postsByEntry.get(id) ?? []), post]);

  const copies: Post[] = [];
  for (const post of own.toReversed()) {
    const isElsewhere = (entry: Entry): boolean =>
      (postsByEntry.get(entry.id) ?? [])
        .filter((other) => other !== post && !copies.includes(other))
        .some((holder) => entriesOf(holder).some((other) => isCoveredBy(entry, other)));
    if (entriesOf(post).every(isElsewhere)) copies.push(post);
  }
  return copies;
}

/**
 * Whether the comment is exactly as issueops wrote it. A person's edit can still look like that, and an older handoff
 * has no identical copy to compare with, so a handoff must be unedited or match an update that we sent.
 */
function isOurText(state: StateFolder, post: Post, { id, body, createdAt, updatedAt }: Comment): boolean {
  const entries = entriesOf(post);
  if (body.trim() !== commentWith(entries).trim()) return false;
  return (
    entries.every(({ kind }) => kind !== 'handoff') ||
    updatedAt === createdAt ||
    readUnconfirmedUpdates(state).some(({ commentId, bodyHash }) => commentId === id && bodyHash === derivedId(body))
  );
}

async function removeFrom(workspace: Workspace, number: number): Promise<void> {
  const github = await githubOf(workspace);
  // The comment that a copy repeats may have been deleted since it was cached.
  for (const copy of duplicateComments(workspace.cache, await refreshIssue(workspace, number))) {
    // Another machine may delete it first.
    const comment = await github.comment(copy.id).catch(nullIf('not-found', 'gone'));
    if (comment && isOurText(workspace.state, copy, comment))
      await github.deleteComment(copy.id).catch(nullIf('not-found', 'gone'));
  }
  await refreshIssue(workspace, number);
}

/** Deletes duplicate comments, except any that holds text that issueops did not write. */
export async function removeDuplicateComments(workspace: Workspace, numbers: number[]): Promise<void> {
  const { cache } = workspace;
  for (const number of numbers) {
    const issue = cache.issue(number);
    if (issue && duplicateComments(cache, issue).length)
      await whileSending(workspace, () => removeFrom(workspace, number));
  }
}
