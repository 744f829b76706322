import type { Comment } from '@issueops/github';
import { commentWith, derivedId, type Entry, sameContent } from '@issueops/records';
import { type Cache, type CachedIssue, type Post, readUnconfirmedUpdates, type StateFolder } from '@issueops/store';
import { entriesOf, failedFor, githubOf, type Workspace } from '@issueops/workspace';
import { refreshIssue } from '../fetch/refresh-issue';
import { whileSending } from './send-lock';

/** Whether `entry` need not stand on the issue while `other` does. */
function isCoveredBy(entry: Entry, other: Entry): boolean {
  if (entry.id !== other.id) return false;
  const isOutdated = entry.kind === 'handoff' && Date.parse(entry.createdAt) < Date.parse(other.createdAt);
  return isOutdated || (entry.createdAt === other.createdAt && sameContent(entry, other));
}

/**
 * The user's comments that hold nothing but what their others do. GitHub can store a post after it has reported failure
 * and the record was sent again. Of two that are alike the earlier stays, so two machines never remove one each.
 */
export function duplicateComments(cache: Cache, { posts }: CachedIssue): Post[] {
  const { viewer } = cache.facts();
  const own = posts.filter((post) => post.id !== 0 && viewer && post.author.login === viewer && entriesOf(post).length);
  const holders = new Map<string, Post[]>();
  for (const post of own) for (const { id } of entriesOf(post)) holders.set(id, [...(holders.get(id) ?? []), post]);

  const copies: Post[] = [];
  for (const post of own.toReversed()) {
    const standsElsewhere = (entry: Entry): boolean =>
      (holders.get(entry.id) ?? [])
        .filter((other) => other !== post && !copies.includes(other))
        .some((holder) => entriesOf(holder).some((other) => isCoveredBy(entry, other)));
    if (entriesOf(post).every(standsElsewhere)) copies.push(post);
  }
  return copies;
}

/** A record that a person corrected reads as if we wrote it, and only an older handoff has no twin to compare it with. */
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
    try {
      if (isOurText(workspace.state, copy, await github.comment(copy.id))) await github.deleteComment(copy.id);
    } catch (error) {
      // Another machine was quicker.
      if (!failedFor(error, 'not-found', 'gone')) throw error;
    }
  }
  await refreshIssue(workspace, number);
}

/** Deletes late copies, but none that holds anything that we did not write. */
export async function removeDuplicateComments(workspace: Workspace): Promise<void> {
  const { cache } = workspace;
  for (const number of cache.issueNumbers()) {
    const cached = cache.issue(number);
    if (cached && duplicateComments(workspace.cache, cached).length)
      await whileSending(workspace, () => removeFrom(workspace, number));
  }
}
