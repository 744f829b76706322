import { type Comment, GitHubError } from '@issueops/github';
import { COMMENT_LIMIT, commentWith, derivedId, type Entry, fold, updateComment } from '@issueops/records';
import { type CachedIssue, type Post, readUnconfirmedUpdates, saveUnconfirmedUpdates } from '@issueops/store';
import {
  failedFor,
  githubOf,
  isUnanswered,
  type Log,
  trustCheckOf,
  trustedEntries,
  type Workspace,
} from '@issueops/workspace';
import { withComments } from '../fetch/posts';
import { commentsToJoin, isOwnPost } from './shared-comment';

/** The ids of a post's checklist lines that can go: their records have ended, or are confirmed elsewhere. */
function endedLines(workspace: Log, issue: CachedIssue, { unconfirmed = [] }: Post, sending: Entry[]): string[] {
  if (!unconfirmed.length) return [];
  return fold([...trustedEntries([issue], trustCheckOf(workspace)), ...sending]).flatMap(({ id, status, confirmed }) =>
    unconfirmed.some((line) => line.id === id) && (status !== 'active' || confirmed) ? id : [],
  );
}

/**
 * Adds the entries to an existing comment. Null if no comment can take them.
 *
 * An update replaces the whole text, and one that got no response may still be applied after a later one, wiping out
 * what that added. So while a comment has such an update, only the very same text may be sent to it.
 */
async function joinComment(workspace: Workspace, issue: CachedIssue, entries: Entry[]): Promise<Comment | null> {
  const { state } = workspace;
  const github = await githubOf(workspace);
  const unanswered = readUnconfirmedUpdates(state);
  const entryId = entries[0]?.id ?? '';
  const retried = issue.posts.filter(({ id }) =>
    unanswered.some((update) => update.commentId === id && update.entryId === entryId),
  );
  for (const post of new Set([...retried, ...commentsToJoin(workspace, issue, entries)])) {
    const { id } = post;
    const body = updateComment((await github.comment(id)).body, entries, endedLines(workspace, issue, post, entries));
    const bodyHash = derivedId(body);
    const isSafe = unanswered.every((update) => update.commentId !== id || update.bodyHash === bodyHash);
    if (!isSafe || body.length > COMMENT_LIMIT) continue;

    // Saved first, since this process may be killed while it waits.
    saveUnconfirmedUpdates(state, [...unanswered, { commentId: id, entryId, bodyHash, at: Date.now() }]);
    try {
      const comment = await github.updateComment(id, body);
      saveUnconfirmedUpdates(state, unanswered);
      return comment;
    } catch (error) {
      if (!isUnanswered(error)) saveUnconfirmedUpdates(state, unanswered);
      // Editing a teammate's comment takes write access.
      if (isOwnPost(workspace.cache)(post) || !failedFor(error, 'forbidden')) throw error;
    }
  }
  return null;
}

async function createComment(workspace: Workspace, issue: CachedIssue, entries: Entry[]): Promise<Comment> {
  const body = commentWith(entries);
  // Discarding an unconfirmed record only takes a line away.
  if (!body) throw new GitHubError('invalid', 'Its comment could not be edited. Delete its line on GitHub.');
  return (await githubOf(workspace)).createComment(issue.number, body);
}

/** Makes one write to GitHub, and caches the response. The caller holds the send lock. */
export async function postEntries(workspace: Workspace, issue: CachedIssue, entries: Entry[]): Promise<CachedIssue> {
  const { cache, secrets } = workspace;
  const comment = (await joinComment(workspace, issue, entries)) ?? (await createComment(workspace, issue, entries));
  const updated = withComments(secrets, cache.issue(issue.number) ?? issue, [comment], Date.now());
  cache.saveIssue(updated);
  return updated;
}
