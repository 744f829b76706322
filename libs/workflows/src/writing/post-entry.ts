import type { Comment } from '@issueops/github';
import { COMMENT_LIMIT, derivedId, type Entry, renderComment, updateComment } from '@issueops/records';
import { type CachedIssue, readDoubtfulUpdates, saveDoubtfulUpdates } from '@issueops/store';
import { githubOf, isUnanswered } from '../fetching/connection';
import { withComments } from '../fetching/posts';
import type { Workspace } from '../place/workspace';
import { commentToJoin } from './shared-comment';

/**
 * Puts the entry into a comment of ours. Null if there is none that can take it.
 *
 * An update replaces the whole text, and one that got no answer may still be applied after a later one, wiping out what
 * that added. So such a comment is sent no other text than the one that is in doubt.
 */
async function joinComment(workspace: Workspace, issue: CachedIssue, entry: Entry): Promise<Comment | null> {
  const { state } = workspace;
  const github = await githubOf(workspace);
  const doubtful = readDoubtfulUpdates(state);
  const retried = issue.posts.find(({ id }) =>
    doubtful.some(({ commentId, entryId }) => commentId === id && entryId === entry.id),
  );
  for (const { id } of new Set([retried, commentToJoin(workspace, issue, entry)].flatMap((post) => post ?? []))) {
    const body = updateComment((await github.comment(id)).body, [entry]);
    const bodyHash = derivedId(body);
    const isSafe = doubtful.every((update) => update.commentId !== id || update.bodyHash === bodyHash);
    if (!isSafe || body.length > COMMENT_LIMIT) continue;

    // Noted first, since this process may be killed while it waits.
    saveDoubtfulUpdates(state, [...doubtful, { commentId: id, entryId: entry.id, bodyHash, at: Date.now() }]);
    const comment = await github.updateComment(id, body).catch((error: unknown) => {
      if (!isUnanswered(error)) saveDoubtfulUpdates(state, doubtful);
      throw error;
    });
    saveDoubtfulUpdates(state, doubtful);
    return comment;
  }
  return null;
}

/** Makes one write to GitHub, and caches what it answers. The caller holds the send lock. */
export async function postEntry(workspace: Workspace, issue: CachedIssue, entry: Entry): Promise<CachedIssue> {
  const comment =
    (await joinComment(workspace, issue, entry)) ??
    (await (await githubOf(workspace)).createComment(issue.number, renderComment([entry])));
  const updated = withComments(workspace, workspace.cache.issue(issue.number) ?? issue, [comment], Date.now());
  workspace.cache.saveIssue(updated);
  return updated;
}
