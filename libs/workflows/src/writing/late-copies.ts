import { type Entry, renderComment, sameContent } from '@issueops/records';
import type { CachedIssue, Post } from '@issueops/store';
import { failedFor, githubOf } from '../fetching/connection';
import { refreshIssue } from '../fetching/refresh-issue';
import type { Workspace } from '../place/workspace';

/**
 * The user's comments that only repeat an earlier one of theirs. GitHub can store a post after it has reported failure
 * and the record was sent again. The earlier comment always stays, so two machines never remove one each.
 */
export function lateCopies({ cache }: Workspace, { posts }: CachedIssue): Post[] {
  const { viewer } = cache.facts();
  const own = posts.filter(({ id, author }) => id !== 0 && viewer && author.login === viewer);
  const first = new Map<string, Entry>();
  return own.filter(({ entries }) => {
    const repeats = entries.filter((entry) => {
      const earlier = first.get(entry.id);
      if (!earlier) first.set(entry.id, entry);
      return earlier && sameContent(earlier, entry);
    });
    return entries.length > 0 && repeats.length === entries.length;
  });
}

/** Deletes late copies, but none that holds anything that we did not write. */
export async function removeLateCopies(workspace: Workspace): Promise<void> {
  const { cache } = workspace;
  const github = await githubOf(workspace);
  for (const number of cache.issueNumbers()) {
    const cached = cache.issue(number);
    if (!cached || !lateCopies(workspace, cached).length) continue;
    // The earlier comment may have been deleted since it was cached.
    for (const { id, entries } of lateCopies(workspace, await refreshIssue(workspace, number))) {
      try {
        if ((await github.comment(id)).body.trim() === renderComment(entries).trim()) await github.deleteComment(id);
      } catch (error) {
        // Another sync was quicker.
        if (!failedFor(error, 'not-found', 'gone')) throw error;
      }
    }
    await refreshIssue(workspace, number);
  }
}
