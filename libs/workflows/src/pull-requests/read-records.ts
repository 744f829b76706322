import type { Page } from '@issueops/github';
import type { CachedIssue } from '@issueops/store';
import { failedFor, signedIn } from '../fetching/connection';
import { lookUpAuthors, refreshViewer } from '../fetching/people';
import { blankIssue, keyOfIssue, withComments, withDetails } from '../fetching/posts';
import { findStateIssues, refreshRecords } from '../fetching/refresh-issue';
import { keyOf } from '../place/current-issue';
import type { Workspace } from '../place/workspace';

/** Of the requests that are left. All of a repository's workflows share 1,000 an hour, and every push comes here. */
const SHARE = 1 / 4;
/** Where the limit is higher, so that the job still ends in minutes. */
const MOST_PAGES = 300;
const NEWEST_FIRST = { sort: 'created', direction: 'desc' } as const;

/** Newest first, so that a read that stops early never shows a decision without what ended it. */
async function readHistory(workspace: Workspace): Promise<boolean> {
  const { cache } = workspace;
  const github = await signedIn(workspace);
  const holders = new Map<number, CachedIssue>();
  const absorb = (number: number, change: (issue: CachedIssue) => CachedIssue): void => {
    const issue = change(holders.get(number) ?? cache.issue(number) ?? blankIssue(number, keyOf(workspace, number)));
    const posts = issue.posts.filter(({ entries }) => entries.length);
    if (posts.length) holders.set(number, { ...issue, posts });
  };

  let pagesLeft: number | undefined;
  async function readAll<T>(read: (next: string | null) => Promise<Page<T>>, take: (item: T) => void) {
    let next: string | null = null;
    do {
      if (pagesLeft !== undefined && pagesLeft < 1) return false;
      const page: Page<T> = await read(next);
      pagesLeft = (pagesLeft ?? Math.min(MOST_PAGES, (page.remaining ?? Infinity) * SHARE)) - 1;
      page.items.forEach(take);
      next = page.next;
    } while (next);
    return true;
  }

  const now = Date.now();
  const complete =
    (await readAll(
      (next) => github.commentPage(next ? { next } : NEWEST_FIRST),
      (comment) => {
        if (!comment.onPullRequest) absorb(comment.issue, (issue) => withComments(workspace, issue, [comment], now));
      },
    )) &&
    (await readAll(
      (next) => github.issuePage(next ? { next } : { ...NEWEST_FIRST, state: 'all' }),
      (read) =>
        absorb(read.number, (issue) =>
          issue.key === keyOfIssue(read) ? withDetails(workspace, issue, read, now) : issue,
        ),
    ));
  for (const issue of holders.values()) cache.saveIssue(issue);
  await lookUpAuthors(
    workspace,
    [...holders.values()].flatMap(({ posts }) => posts),
  );
  return complete;
}

/**
 * Fills a cache that lasts one run, the linked issues first. Unlike a sync it keeps no cursor and looks for no
 * deletions. False if older records were left unread.
 */
export async function readRecords(workspace: Workspace, issues: number[]): Promise<boolean> {
  await refreshViewer(workspace);
  await findStateIssues(workspace);
  for (const issue of issues) {
    await refreshRecords(workspace, issue, Promise.resolve()).catch((error: unknown) => {
      // A description or a branch can name any number.
      if (!failedFor(error, 'not-found', 'gone', 'moved', 'pull-request')) throw error;
    });
  }
  return readHistory(workspace);
}
