import type { GitHub } from '@issueops/github';
import { allSettledOrThrow, postsWithRecords, signedIn, type Workspace } from '@issueops/workspace';
import { refreshGhsIssue } from './ghs-issue';
import { issuesWithRecords, listings, type Query } from './listings';
import { lookUpAuthors, refreshViewer } from './people';
import { dueForRecheck, recheck } from './recheck';
import { findStateIssues } from './refresh-issue';

/** Without `all`, the first sync reads this many pages of 100 from each listing. */
const FIRST_PAGES = 10;
/** Each sync reads back this far into the last, since `since` is in whole seconds and GitHub's replicas lag. */
const OVERLAP_MS = 120_000;
/** Requests left for the user's other tools. */
const RATE_RESERVE = 100;
/** An issue, its comments, and perhaps an author's permission. */
const REQUESTS_PER_RECHECK = 3;

export interface PullOptions {
  /** Read the repository's whole history. */
  all?: boolean;
  /** Skips the recheck of issues that were fetched this recently, unless their records affect other issues. */
  recheckAfterMs?: number;
  onProgress?: (read: { issues: number; comments: number }) => void;
}

export interface Pulled {
  issues: number;
  comments: number;
  /** False while older issues or comments remain unread. */
  complete: boolean;
  /** It stopped early to spare the rate limit. */
  paused: boolean;
}

/** `spare` is how many more requests the rate limit allows, after the reserve. */
type Listed = Pulled & { spare: number };

/** Reads what changed since the last sync, then history. The cursor is saved page by page, so a killed run resumes. */
async function readListings(workspace: Workspace, github: GitHub, { all, onProgress }: PullOptions): Promise<Listed> {
  const saved = workspace.cache.cursor();
  const cursor: typeof saved = saved.withChecklists
    ? saved
    : { ...saved, history: {}, pagesRead: {}, withChecklists: true };
  const lists = listings(workspace, github);
  const pulled = { issues: 0, comments: 0, complete: false, paused: false };
  let began: number | undefined;
  let spare = Infinity;
  const read = async (name: keyof typeof lists, query: Query): Promise<string | null> => {
    const page = await lists[name](query);
    began ??= page.serverTime ? Date.parse(page.serverTime) : Date.now();
    pulled[name] += page.items.length;
    spare = (page.remaining ?? Infinity) - RATE_RESERVE;
    pulled.paused = spare <= 0;
    onProgress?.({ issues: pulled.issues, comments: pulled.comments });
    return page.next;
  };
  const names = ['comments', 'issues'] as const;
  const sinceNow = (): string => new Date((began ?? Date.now()) - OVERLAP_MS).toISOString();

  if (cursor.since) {
    // Newest first: an edit in mid-read then moves an item to a page already read, and the next sync sees it.
    for (const name of names) {
      let next = await read(name, { since: cursor.since, sort: 'updated', direction: 'desc' });
      while (next && !pulled.paused) next = await read(name, { next });
      // `since` stays, so that the next sync reads the changes that this one did not reach.
      if (next) return { ...pulled, spare };
    }
    workspace.cache.saveCursor(Object.assign(cursor, { since: sinceNow() }));
  }
  for (const name of names) {
    const pagesRead = (cursor.pagesRead ??= {});
    while ((all || (pagesRead[name] ?? 0) < FIRST_PAGES) && cursor.history[name] !== null && !pulled.paused) {
      const next = cursor.history[name];
      cursor.history[name] = await read(name, next ? { next } : { sort: 'created', direction: 'desc' });
      pagesRead[name] = (pagesRead[name] ?? 0) + 1;
      cursor.since ??= sinceNow();
      workspace.cache.saveCursor(cursor);
    }
  }
  return { ...pulled, spare, complete: names.every((name) => cursor.history[name] === null) };
}

/** Brings the whole repository's records into the cache. */
export async function pull(workspace: Workspace, options: PullOptions = {}): Promise<Pulled> {
  const { cache } = workspace;
  const github = await signedIn(workspace);
  const viewer = refreshViewer(workspace);
  await allSettledOrThrow([viewer, findStateIssues(workspace), refreshGhsIssue(workspace, viewer)]);
  // Refetch lost cache files first. A listing would recreate them with only the newest comments, hiding the loss.
  const expected = new Set([...cache.issueNumbers(), ...(cache.cursor().holders ?? [])]);
  const lost = [...expected].filter((number) => !cache.issue(number));
  await recheck(workspace, lost);
  const { spare, ...pulled } = await readListings(workspace, github, options);
  const holders = issuesWithRecords(cache);
  cache.saveCursor({ ...cache.cursor(), holders: holders.map(({ number }) => number) });
  if (!pulled.paused) {
    await recheck(workspace, dueForRecheck(holders, options.recheckAfterMs).slice(0, spare / REQUESTS_PER_RECHECK));
    await lookUpAuthors(workspace, postsWithRecords([...cache.issues()]));
  }
  return pulled;
}
