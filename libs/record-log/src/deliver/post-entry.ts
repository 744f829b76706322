import { type Comment, type GitHub, GitHubError, nullIf } from '@issueops/github';
import {
  type Amendment,
  cleanEntry,
  COMMENT_LIMIT,
  commentWith,
  derivedId,
  type Entry,
  fold,
  isEnding,
  isInPlace,
  updateComment,
} from '@issueops/records';
import { type CachedIssue, type Post, readUnconfirmedUpdates, saveUnconfirmedUpdates } from '@issueops/store';
import {
  entriesOf,
  failedFor,
  githubOf,
  isUnanswered,
  type Log,
  trustCheckOf,
  trustedEntries,
  type Workspace,
} from '@issueops/workspace';
import { cachedOrBlank, withComments } from '../fetch/posts';
import { saveIssue } from '../fetch/save-issue';
import { commentsToJoin, isAutomatic, isOwnPost, isSessionPart } from './shared-comment';
import { createStateIssue, hasRoom } from './state-issue';

const QUIET_AFTER_MS = 24 * 3600_000;

/** The ids of a post's checklist lines that can go: their records have ended, or are confirmed elsewhere. */
function endedLines(workspace: Log, issue: CachedIssue, { unconfirmed = [] }: Post, sending: Entry[]): string[] {
  if (!unconfirmed.length) return [];
  return fold([...trustedEntries([issue], trustCheckOf(workspace)), ...sending]).flatMap(({ id, status, confirmed }) =>
    unconfirmed.some((line) => line.id === id) && (status !== 'active' || confirmed) ? id : [],
  );
}

/** A teammate's session may still add to this comment, and an update of ours that arrived late would wipe that out. */
function isStillWritten({ cache }: Log, post: Post, { updatedAt }: Comment): boolean {
  const isShared = entriesOf(post).some((entry) => isSessionPart(entry) || isAutomatic(entry)) || post.listed;
  return Boolean(isShared) && !isOwnPost(cache)(post) && Date.now() - Date.parse(updatedAt) < QUIET_AFTER_MS;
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
    const current = await github.comment(id);
    if (entries.some(isEnding) && isStillWritten(workspace, post, current)) continue;
    const body = updateComment(current.body, entries, endedLines(workspace, issue, post, entries));
    // Someone else has just made the same change, or the record to edit is not in a form that can be rewritten.
    if (body === current.body && entries.some(isInPlace)) return entries.some(isEnding) ? current : null;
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

/**
 * For an entry whose target's comment cannot be edited. An ending needs a comment of its own, unless an amendment
 * already says the same. An edit throws.
 */
function needsComment(workspace: Workspace, issues: CachedIssue[], entry: Amendment): boolean {
  const { ref } = entry.target;
  if (isEnding(entry)) {
    const saysSo = (other: Entry): boolean =>
      other.kind === 'amendment' && Boolean(other.status) && other.target.id === entry.target.id;
    return !trustedEntries(issues, trustCheckOf(workspace)).some(saysSo);
  }
  const holders = issues.flatMap((issue) => commentsToJoin(workspace, issue, [entry]));
  if (readUnconfirmedUpdates(workspace.state).some(({ commentId }) => holders.some(({ id }) => id === commentId)))
    throw new GitHubError(
      'locked',
      `${ref} is not edited yet, because an earlier update of its comment may still arrive.`,
    );
  const fix = `Ask its author to edit it, or record a new version with --supersedes ${ref}.`;
  throw new GitHubError('invalid', `The comment that holds ${ref} cannot be edited with this token. ${fix}`);
}

async function createComment(workspace: Workspace, issues: CachedIssue[], entries: Entry[]): Promise<Comment> {
  const body = commentWith(entries);
  // Discarding an unconfirmed record only takes a line away.
  if (!body) throw new GitHubError('invalid', 'Its comment could not be edited. Delete its line on GitHub.');
  const github = await githubOf(workspace);
  const [first] = issues;
  if (first && first.key !== 'repo') return github.createComment(first.number, body);
  for (const { number } of issues.filter(hasRoom)) {
    const comment = await github.createComment(number, body).catch(nullIf('comment-cap'));
    if (comment) return comment;
  }
  return github.createComment(await createStateIssue(workspace), body);
}

/** Shifts an entry's times to GitHub's clock, which orders the entries of a comment. An import keeps its date. */
function onGitHubsClock(github: GitHub, entry: Entry): Entry {
  // In whole minutes, so that a second attempt sends the same text.
  const offset = Math.trunc((github.clockOffset() + Math.sign(github.clockOffset()) * 5000) / 60_000) * 60_000;
  if (!offset || entry.source) return entry;
  const shifted = (time: string): string => new Date(Date.parse(time) + offset).toISOString();
  const writtenAt = entry.kind === 'handoff' && entry.writtenAt;
  return { ...entry, createdAt: shifted(entry.createdAt), ...(writtenAt && { writtenAt: shifted(writtenAt) }) };
}

/**
 * Makes one write to GitHub, and caches the response. There are several `issues` only for the state issue, and they are
 * returned as they are afterwards. The caller holds the send lock.
 */
export async function postEntries(workspace: Workspace, issues: CachedIssue[], given: Entry[]): Promise<CachedIssue[]> {
  const { cache, secrets } = workspace;
  const github = await githubOf(workspace);
  // An earlier release may have queued it, and masked less.
  const entries = given.map((entry) => onGitHubsClock(github, cleanEntry(entry, secrets)));
  const [first] = entries;
  let comment: Comment | null = null;
  for (const issue of issues.toReversed()) comment ??= await joinComment(workspace, issue, entries);
  if (!comment && first?.kind === 'amendment' && isInPlace(first) && !needsComment(workspace, issues, first))
    return issues;
  comment ??= await createComment(workspace, issues, entries);
  const updated = withComments(secrets, cachedOrBlank(cache, comment.issue), [comment], Date.now());
  saveIssue(workspace, updated);
  return [...issues.filter(({ number }) => number !== updated.number), updated].sort((a, b) => a.number - b.number);
}
