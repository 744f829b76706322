import { allSettledOrThrow, postsWithRecords, signedIn, type Workspace } from '@issueops/workspace';
import { refreshGhsIssue } from './ghs-issue';
import { type HistoryOptions, HistoryReader, type Pulled } from './history';
import { issuesWithRecords } from './listings';
import { lookUpAuthors, refreshViewer } from './people';
import { dueForRecheck, recheck } from './recheck';
import { findStateIssues } from './refresh-issue';

/** An issue, its comments, and perhaps an author's permission. */
const REQUESTS_PER_RECHECK = 3;

export interface PullOptions extends HistoryOptions {
  /** Skips the recheck of issues that were fetched this recently, unless their records affect other issues. */
  recheckAfterMs?: number;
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
  const reader = new HistoryReader(workspace, github, options);
  const pulled = await reader.read();
  const { spare } = reader;
  const holders = issuesWithRecords(cache);
  cache.saveCursor({ ...cache.cursor(), holders: holders.map(({ number }) => number) });
  if (!pulled.paused) {
    await recheck(workspace, dueForRecheck(holders, options.recheckAfterMs).slice(0, spare / REQUESTS_PER_RECHECK));
    await lookUpAuthors(workspace, postsWithRecords([...cache.issues()]));
  }
  return pulled;
}
