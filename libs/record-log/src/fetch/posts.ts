import type { Comment, Issue } from '@issueops/github';
import { GHS_LABEL, readGhsState, readSessionState } from '@issueops/interop';
import {
  cleanEntry,
  clip,
  type Entry,
  isChecklistEntry,
  type IssueKey,
  oneLine,
  parseComment,
  plainCharacters,
  redact,
  STATE_LABEL,
  visibleText,
} from '@issueops/records';
import { type Cache, type CachedIssue, fingerprint, type Post, READER_VERSION } from '@issueops/store';
import { keyOf } from '@issueops/workspace';

/** A briefing quotes less than this. */
const MAX_PROSE_CHARS = 1000;

type RawPost = Pick<Comment, 'id' | 'body' | 'author' | 'createdAt' | 'updatedAt' | 'url'>;

export const blankIssue = (number: number, key: IssueKey): CachedIssue => ({
  number,
  key,
  details: null,
  posts: [],
  etag: null,
  pages: [],
  fetchedAt: null,
});

export const cachedOrBlank = (cache: Cache, number: number): CachedIssue =>
  cache.issue(number) ?? blankIssue(number, keyOf(cache, number));

export const keyOfIssue = ({ labels, number }: Issue): IssueKey =>
  labels.some((label) => label.toLowerCase() === STATE_LABEL) ? 'repo' : number;

/** GitHub shows a title as it was typed, so what would be hidden in Markdown, such as `[Bug]: crash`, stays. */
export const cleanTitle = (secrets: string[], title: string): string =>
  oneLine(redact(plainCharacters(title), secrets));

/**
 * Sets `postedAt` to the entry's own time, clamped between its comment's creation and last update. An imported record
 * may be older than its comment, since its date is that of the decision.
 */
function withPostedAt(entry: Entry, { createdAt, updatedAt }: RawPost): Entry {
  const written = Date.parse(entry.createdAt);
  const earliest = entry.source ? written : Date.parse(createdAt);
  const time = Math.min(Math.max(written, earliest), Date.parse(updatedAt));
  return Number.isNaN(time) ? entry : { ...entry, postedAt: new Date(time).toISOString() };
}

const fingerprintOf = ({ body, author, updatedAt, url }: RawPost): number =>
  fingerprint([READER_VERSION, author.login, author.association, updatedAt, url, body].join('\n'));

function postOf(secrets: string[], issue: IssueKey, raw: RawPost, seenAt: number): Post {
  const { id, body, author, createdAt, url } = raw;
  const origin = { issue, commentId: id, author: author.login, createdAt, url };
  const { entries, prose, listed, nearMiss } = parseComment(body, origin, secrets);
  // A CI run's comment has its handoff in both our format and the session-state format, so only one is read.
  if (!entries.some(({ kind }) => kind === 'handoff'))
    entries.push(...readSessionState(body, origin).map((entry) => cleanEntry(entry, secrets)));
  const posted = entries.map((entry) => withPostedAt(entry, raw));
  return {
    id,
    author,
    createdAt,
    seenAt,
    listed,
    nearMiss,
    readBy: READER_VERSION,
    fingerprint: fingerprintOf(raw),
    entries: posted.filter((entry) => !isChecklistEntry(entry)),
    unconfirmed: posted.filter(isChecklistEntry),
    prose: clip(prose, MAX_PROSE_CHARS),
  };
}

/** When a post was last fetched. A time in the future means that the clock was set back, so it is ignored. */
export const lastSeen = (post: Post | undefined): number => (post && post.seenAt <= Date.now() ? post.seenAt : 0);

/** Merges fetched posts into a cached issue. If a post was cached by a request that began later, that copy stays. */
function withPosts(cached: CachedIssue, fresh: Post[]): CachedIssue {
  const posts = new Map(cached.posts.map((post) => [post.id, post]));
  for (const post of fresh) if (post.seenAt >= lastSeen(posts.get(post.id))) posts.set(post.id, post);
  return { ...cached, posts: [...posts.values()].sort((a, b) => a.id - b.id) };
}

export function withoutPosts(cached: CachedIssue, isGone: (post: Post) => boolean): CachedIssue {
  return { ...cached, posts: cached.posts.filter((post) => !isGone(post)) };
}

export function withDetails(secrets: string[], cached: CachedIssue, issue: Issue, seenAt: number): CachedIssue {
  // The issue's URL has the repository's current name, which the remote may not.
  const isHere = (name: string): boolean => issue.url.toLowerCase().includes(`/${name.toLowerCase()}/issues/`);
  const written = /^[ \t]*\**Parent\**:\**[ \t]*#(\d{1,9})\b/im.exec(visibleText(issue.body))?.[1];
  const parent = issue.parent && isHere(issue.parent.repository) ? issue.parent.number : Number(written);
  const details = {
    title: cleanTitle(secrets, issue.title),
    open: issue.state === 'open',
    url: issue.url,
    parent: parent && parent !== issue.number ? parent : null,
    isPullRequest: issue.isPullRequest,
    abandoned: issue.abandoned,
    assignees: issue.assignees,
    labels: issue.labels,
  };
  const post = postOf(secrets, cached.key, { ...issue, id: 0, updatedAt: issue.createdAt }, seenAt);
  if (details.open && issue.labels.some((label) => label.toLowerCase() === GHS_LABEL)) {
    const { author, createdAt, url, body } = issue;
    const entries = readGhsState(body, { issue: 'repo', commentId: 0, author: author.login, createdAt, url });
    post.entries.push(...entries.map((entry) => cleanEntry(entry, secrets)));
  }
  return withPosts({ ...cached, details }, [post]);
}

/** A hidden comment counts as gone. */
export function withComments(secrets: string[], cached: CachedIssue, comments: Comment[], seenAt: number): CachedIssue {
  const hidden = new Set(comments.flatMap(({ id, minimized }) => (minimized ? id : [])));
  const kept = withoutPosts(cached, ({ id }) => hidden.has(id));
  const known = new Map(cached.posts.map((post) => [post.id, post]));
  const posts = comments.flatMap((comment) => {
    const post = known.get(comment.id);
    if (comment.minimized) return [];
    return post?.fingerprint === fingerprintOf(comment)
      ? { ...post, seenAt }
      : postOf(secrets, cached.key, comment, seenAt);
  });
  return withPosts(kept, posts);
}
