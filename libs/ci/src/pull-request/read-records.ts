import { nullIf, type Page } from '@issueops/github';
import {
  findStateIssues,
  issuesWithRecords,
  listings,
  lookUpAuthors,
  type Query,
  refreshRecords,
  refreshViewer,
} from '@issueops/record-log';
import { signedIn, type Workspace } from '@issueops/workspace';

/**
 * The share of the remaining requests that one run may use. All of a repository's workflows share 1,000 an hour, and
 * this runs on every push.
 */
const RATE_LIMIT_SHARE = 1 / 4;
/** Keeps the job to a few minutes where the rate limit is higher. */
const MAX_PAGES = 300;

/** Newest first, so that a read that stops early never shows a decision without the record that superseded it. */
async function readHistory(workspace: Workspace): Promise<boolean> {
  const { comments, issues } = listings(workspace, await signedIn(workspace));
  let pagesLeft: number | undefined;
  for (const read of [comments, issues]) {
    for (let query: Query | null = { sort: 'created', direction: 'desc' }; query;) {
      if (pagesLeft !== undefined && pagesLeft < 1) return false;
      const { next, remaining }: Page<unknown> = await read(query);
      pagesLeft = (pagesLeft ?? Math.min(MAX_PAGES, (remaining ?? Infinity) * RATE_LIMIT_SHARE)) - 1;
      query = next ? { next } : null;
    }
  }
  return true;
}

/**
 * Fills a cache that lasts one run, the linked issues first. Unlike a sync it keeps no cursor and looks for no
 * deletions. False if older records were left unread.
 */
export async function readRecords(workspace: Workspace, issues: number[]): Promise<boolean> {
  await refreshViewer(workspace);
  await findStateIssues(workspace);
  // A description or a branch can name any number.
  const ignoreMissing = nullIf('not-found', 'gone', 'moved', 'pull-request');
  for (const issue of issues) await refreshRecords(workspace, issue, Promise.resolve()).catch(ignoreMissing);
  const complete = await readHistory(workspace);
  const posts = issuesWithRecords(workspace.cache).flatMap(({ posts }) =>
    posts.filter(({ entries }) => entries.length),
  );
  await lookUpAuthors(workspace, posts);
  return complete;
}
