import { type Comment, type GitHub, GitHubError, type Page, type Post, type Review } from '@issueops/github';
import { listings, lookUpAuthors, refreshViewer, tryRefresh } from '@issueops/record-log';
import { groupBy, parseComment } from '@issueops/records';
import { isNoSuchIssue, unjudgedAmong, type Workspace } from '@issueops/workspace';
import type { CachedThread, ListingCursor, ListingName, ThreadCache } from './thread-cache';

/** The share of each hourly limit that is left for the user's other work. */
const RESERVE = 0.1;
const PULLS_PER_REQUEST = 50;
/** GitHub's times are to the second, and so is what we know of its clock. */
const CLOCK_SLACK_MS = 2000;
const BEGINNING = '1970-01-01T00:00:00Z';

type Query = Parameters<GitHub['commentPage']>[0];

const changedSince = ({ heading }: CachedThread, readAt = -Infinity): boolean =>
  !heading || Date.parse(heading.updatedAt) > readAt - CLOCK_SLACK_MS;

/** Whether the listings missed a part of the thread, or one of its comments has been deleted. */
function hasGaps(thread: CachedThread, { from }: ListingCursor): boolean {
  const { heading, posts, readAt } = thread;
  if (!heading) return true;
  if (heading.kind === 'pull request' && !readAt && Date.parse(heading.createdAt) < Date.parse(from)) return true;
  const comments = posts.filter(({ type }) => type === 'comment').length;
  return (heading.commentCount ?? comments) !== comments && changedSince(thread, readAt);
}

/** Brings the cached threads up to date. Each reply is saved as it comes, so a run that stops loses at most one. */
export class ThreadReader {
  /**
   * The threads that are whole and current. Only these may be mined, since a partial one could lack a later reversal.
   */
  readonly ready: number[] = [];

  constructor(
    private readonly workspace: Workspace,
    private readonly github: GitHub,
    private readonly cache: ThreadCache,
    private readonly onProgress: (label: string) => void,
  ) {}

  async readOne(number: number): Promise<void> {
    await this.prepare();
    await this.readWhole(number).catch((error: unknown) => {
      if (isNoSuchIssue(error)) this.cache.remove(number);
      throw error;
    });
    await this.lookUpWriters();
  }

  /** Reads the threads that have changed since a time, or all. */
  async readAll(since = BEGINNING): Promise<void> {
    await this.prepare();
    const cursor = await this.readListings(since);
    const pulls: number[] = [];
    const partial: number[] = [];
    for (const number of this.cache.numbers()) {
      const thread = this.cache.get(number);
      if (Date.parse(thread.heading?.updatedAt ?? BEGINNING) < Date.parse(since)) continue;
      const lacksReviews = thread.heading?.kind === 'pull request' && changedSince(thread, thread.reviewsReadAt);
      (hasGaps(thread, cursor) ? partial : lacksReviews ? pulls : this.ready).push(number);
    }
    for (let at = 0; at < pulls.length; at += PULLS_PER_REQUEST) {
      this.onProgress(`reading the reviews of ${pulls.length - at} pull requests`);
      await this.readReviews(pulls.slice(at, at + PULLS_PER_REQUEST));
    }
    for (const number of partial) await this.unlessGone(number, () => this.readWhole(number));
    await this.lookUpWriters();
  }

  /** Finds who the user is, and the repository's own records, which must not be proposed again. */
  private async prepare(): Promise<void> {
    await refreshViewer(this.workspace);
    this.keepReserve();
    await tryRefresh(this.workspace, ['repo']);
  }

  private async readListings(since: string): Promise<ListingCursor> {
    const { cache, github } = this;
    const saved = cache.cursor();
    const cursor = saved && Date.parse(saved.from) <= Date.parse(since) ? saved : { from: since };
    // These two also put the records that they pass into the log.
    const { issues, comments } = listings(this.workspace, github);
    const saveComments = (items: Comment[]): void => {
      for (const [number, posts] of groupBy(items, ({ issue }) => issue))
        cache.merge(
          number,
          posts.map((post) => cache.postOf(post)),
        );
    };
    await this.readListing(cursor, 'issues', issues, (items) => {
      for (const issue of items) cache.merge(issue.number, [cache.postOf(issue)], { heading: cache.headingOf(issue) });
    });
    await this.readListing(cursor, 'comments', comments, saveComments);
    if (cache.numbers().some((number) => cache.get(number).heading?.kind === 'pull request'))
      await this.readListing(cursor, 'reviewComments', (query) => github.reviewCommentPage(query), saveComments);
    return cursor;
  }

  /**
   * Pages by time, since GitHub refuses deep pages, and an edit during the read would shift them. The link to the next
   * page is needed only when a whole page has one time.
   */
  private async readListing<T extends Post>(
    cursor: ListingCursor,
    name: ListingName,
    list: (query: Query) => Promise<Page<T>>,
    save: (items: T[]) => void,
  ): Promise<void> {
    for (let link: string | null = null; ;) {
      const since = cursor[name] ?? cursor.from;
      this.keepReserve();
      this.onProgress(`reading ${name === 'reviewComments' ? 'review comments' : name} from ${since.slice(0, 10)}`);
      const { items, next }: Page<T> = await list(link ? { next: link } : { since, sort: 'updated', direction: 'asc' });
      save(items);
      const [first = since, last = since] = [items[0]?.updatedAt, items.at(-1)?.updatedAt];
      const isLater = Date.parse(last) > Date.parse(since);
      if (isLater) this.cache.saveCursor(Object.assign(cursor, { [name]: last }));
      if (!next || next === link) return;
      link = isLater && first !== last ? null : next;
    }
  }

  private async readReviews(numbers: number[]): Promise<void> {
    this.keepReserve();
    const reviewsReadAt = this.now();
    const found = await this.github.reviewsOfMany(numbers);
    const save = (number: number, reviews: Review[]): void => {
      const thread = this.cache.get(number);
      const others = thread.posts.filter(({ type }) => type !== 'review');
      const posts = [...others, ...reviews.map((review) => this.cache.postOf(review))];
      this.cache.save({ ...thread, posts, reviewsReadAt });
      this.ready.push(number);
    };
    for (const [number, reviews] of found) save(number, reviews);
    for (const number of numbers.filter((each) => !found.has(each))) {
      this.keepReserve();
      await this.unlessGone(number, async () => save(number, await this.github.reviews(number)));
    }
  }

  private async readWhole(number: number): Promise<void> {
    const { cache, github } = this;
    this.keepReserve();
    this.onProgress(`reading #${number}`);
    const readAt = this.now();
    const issue = (await github.issue(number))?.issue;
    if (!issue) return;
    const comments = (await github.comments(number)).changed;
    const review = issue.isPullRequest
      ? [...(await github.reviewComments(number)), ...(await github.reviews(number))]
      : [];
    const posts = [issue, ...comments, ...review].map((post) => cache.postOf(post));
    // The thread's records must be in the log, or they would be proposed again.
    const origin = { issue: number, commentId: 0, author: null, createdAt: issue.createdAt, url: null };
    if ([issue, ...comments].some(({ body }) => parseComment(body, origin).entries.length > 0))
      await tryRefresh(this.workspace, [number]);
    cache.save({ number, heading: cache.headingOf(issue), posts, readAt, reviewsReadAt: readAt });
    this.ready.push(number);
  }

  private async unlessGone(number: number, read: () => Promise<void>): Promise<void> {
    try {
      await read();
    } catch (error) {
      if (!isNoSuchIssue(error)) throw error;
      this.cache.remove(number);
    }
  }

  /** The rate limit may not last for all, so those who post most go first. */
  private async lookUpWriters(): Promise<void> {
    this.keepReserve();
    const posts = this.ready.flatMap((number) => this.cache.get(number).posts);
    const byAuthor = [...groupBy(posts, ({ author }) => author.login ?? '').values()];
    await lookUpAuthors(
      this.workspace,
      byAuthor.sort((a, b) => b.length - a.length).map(([post]) => post),
      1,
    );
    if (unjudgedAmong(this.workspace, posts).length) this.keepReserve();
  }

  private now(): number {
    return Date.now() + this.github.clockOffset();
  }

  private keepReserve(): void {
    const low = this.github.rateLimits().find(({ remaining, limit }) => remaining <= limit * RESERVE);
    if (!low) return;
    const message = `Stopped reading GitHub, to leave the last ${low.remaining} requests of its rate limit for your other work. Try again after ${low.resetAt}.`;
    throw new GitHubError('rate-limit', message, { retryAt: low.resetAt });
  }
}
