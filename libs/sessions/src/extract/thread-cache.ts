import { postText, type Thread, type ThreadPost } from '@issueops/extractor';
import type { Author, Comment, Issue, Post, Review, ReviewComment } from '@issueops/github';
import { isObject, oneLine, plainCharacters, redact, STATE_LABEL } from '@issueops/records';
import type { Json } from '@issueops/store';
import type { Workspace } from '@issueops/workspace';

/** Its text is redacted. Trust in its author is checked on every read. */
export interface CachedPost extends Omit<ThreadPost, 'author' | 'role'> {
  author: Author;
}

export interface Heading extends Pick<Thread, 'title' | 'kind' | 'state'> {
  isStateIssue: boolean;
  commentCount: number | null;
  createdAt: string;
  updatedAt: string;
}

export interface CachedThread {
  number: number;
  /** Null where only comments were seen. */
  heading: Heading | null;
  posts: CachedPost[];
  /** When all of it, and when its reviews, were last read. In epoch milliseconds, by GitHub's clock. */
  readAt?: number;
  reviewsReadAt?: number;
}

export type ListingName = 'issues' | 'comments' | 'reviewComments';

/** Each listing has been read from the time `from` up to the time under its name. */
export type ListingCursor = { from: string } & Partial<Record<ListingName, string>>;

const isPost = (post: unknown): boolean =>
  isObject(post) && isObject(post.author) && [post.key, post.text, post.time].every((part) => typeof part === 'string');
const isThread = (value: Json): value is Json & CachedThread =>
  typeof value.number === 'number' && Array.isArray(value.posts) && value.posts.every(isPost);
const isCursor = (value: Json): value is Json & ListingCursor => typeof value.from === 'string';

function stateOf({ state, isPullRequest, abandoned }: Issue): Thread['state'] {
  if (state === 'open') return 'open';
  if (isPullRequest) return abandoned ? 'closed unmerged' : 'merged';
  return abandoned ? 'closed as not planned' : 'closed';
}

/** The text of a repository's threads, kept so that a later run asks GitHub only for what has changed. */
export class ThreadCache {
  private readonly folder: string;
  private readonly loaded = new Map<number, CachedThread>();

  constructor(private readonly workspace: Pick<Workspace, 'state' | 'cache' | 'secrets'>) {
    this.folder = `${workspace.cache.folder}/threads`;
  }

  /** Newest first. */
  numbers(): number[] {
    const numbers = this.workspace.state.stems(this.folder).map(Number);
    return numbers.filter(Number.isInteger).sort((a, b) => b - a);
  }

  get(number: number): CachedThread {
    const thread = this.loaded.get(number) ?? this.workspace.state.readCache(this.nameOf(number), isThread);
    if (thread) this.loaded.set(number, thread);
    return thread ?? { number, heading: null, posts: [] };
  }

  /** Throws if it cannot be written, so that no cursor passes a post that was not kept. */
  save(thread: CachedThread): void {
    this.workspace.state.write(this.nameOf(thread.number), thread);
    this.loaded.set(thread.number, thread);
  }

  remove(number: number): void {
    this.workspace.state.remove(this.nameOf(number));
    this.loaded.delete(number);
  }

  /** Adds posts to a thread, in place of their earlier versions. */
  merge(number: number, posts: CachedPost[], change: Partial<CachedThread> = {}): void {
    const thread = this.get(number);
    const byKey = new Map([...thread.posts, ...posts].map((post) => [post.key, post]));
    this.save({ ...thread, ...change, posts: [...byKey.values()] });
  }

  cursor(): ListingCursor | null {
    return this.workspace.state.readCache(`${this.folder}/cursor.json`, isCursor);
  }

  saveCursor(cursor: ListingCursor): void {
    this.workspace.state.write(`${this.folder}/cursor.json`, cursor);
  }

  headingOf(issue: Issue): Heading {
    const { title, isPullRequest, labels, commentCount, createdAt, updatedAt } = issue;
    return {
      title: this.line(title),
      kind: isPullRequest ? 'pull request' : 'issue',
      state: stateOf(issue),
      isStateIssue: labels.some((label) => label.toLowerCase() === STATE_LABEL),
      commentCount,
      createdAt,
      updatedAt,
    };
  }

  /** A hidden comment is kept with no text, so that it is still counted. */
  postOf(post: Issue | Comment | ReviewComment | Review): CachedPost {
    if ('title' in post) return this.common(post, 'description', `description-${post.number}`);
    if ('verdict' in post)
      return { ...this.common(post, 'review', post.url.split('#').at(-1) ?? ''), verdict: post.verdict };
    const visible = post.minimized ? { ...post, body: '' } : post;
    if (!('path' in post)) return this.common(visible, 'comment', `comment-${post.id}`);
    const { id, path, conversation } = post;
    return { ...this.common(visible, 'review comment', `review-comment-${id}`), path: this.line(path), conversation };
  }

  private common({ body, author, url, createdAt }: Post, type: CachedPost['type'], key: string): CachedPost {
    return { key, type, author, url, time: createdAt, text: postText(body, type, this.workspace.secrets) };
  }

  private line(text: string): string {
    return oneLine(redact(plainCharacters(text), this.workspace.secrets));
  }

  private nameOf(number: number): string {
    return `${this.folder}/${number}.json`;
  }
}
