import { fold } from '@issueops/records';
import type { CachedIssue } from '@issueops/store';
import { allSettledOrThrow, type Log, signedIn, type Workspace } from '@issueops/workspace';
import { syncCiDrafts } from '../ci-drafts';
import { logVersion } from '../indexes/saved-index';
import { issueEntries } from '../read/record-log';
import { type CatalogEntry, readCatalog } from './catalog';
import { refreshGhsIssue } from './ghs-issue';
import { type HistoryOptions, HistoryReader, type Pulled } from './history';
import { judgeRecorders, refreshViewer } from './people';
import { dueForRecheck, recheck, warnIfRefused } from './recheck';
import { findStateIssues } from './refresh-issue';

/** An issue, its comments, and perhaps an author's permission. */
const REQUESTS_PER_RECHECK = 3;

export interface PullOptions extends HistoryOptions {
  /** Skips the recheck of issues that were fetched this recently, unless their records affect other issues. */
  recheckAfterMs?: number;
  /** False if another sync has only just done that. */
  mayRecheck?: boolean;
}

/** Brings the whole repository's records into the cache. `withCopies` are the issues that hold a record twice. */
export async function pull(
  workspace: Workspace,
  options: PullOptions = {},
): Promise<{ pulled: Pulled; withCopies: number[] }> {
  const github = await signedIn(workspace);
  const viewer = refreshViewer(workspace);
  await allSettledOrThrow([viewer, findStateIssues(workspace), refreshGhsIssue(workspace, viewer)]);

  // Reading it looks at every cached file, so it is read again only once some records have changed.
  let last: { version: string; entries: CatalogEntry[] } | undefined;
  const catalog = (): CatalogEntry[] => {
    const version = logVersion(workspace);
    if (last?.version !== version)
      last = { version, entries: readCatalog(workspace, (issue) => syncProposals(workspace, issue)) };
    return last.entries;
  };
  // Refetch lost cache files first. A listing would recreate them with only the newest comments, hiding the loss.
  const lost = catalog().flatMap(({ number, isLost }) => (isLost ? number : []));
  await recheck(workspace, lost);

  const reader = new HistoryReader(workspace, github, options);
  const pulled = await reader.read();
  const { recheckAfterMs, mayRecheck = true } = options;
  const due = mayRecheck && !pulled.paused ? dueForRecheck(catalog(), recheckAfterMs) : [];
  await recheck(workspace, due.slice(0, reader.spare / REQUESTS_PER_RECHECK)).catch(warnIfRefused(workspace));
  const issues = catalog();
  const strangers = issues.flatMap((issue) => issue.strangers ?? []).map((author) => ({ author }));
  await judgeRecorders(workspace, strangers, { areAll: true, mayAsk: !pulled.paused });
  return { pulled, withCopies: issues.flatMap(({ number, hasCopies }) => (hasCopies ? number : [])) };
}

function syncProposals(log: Log, { key, posts }: CachedIssue): void {
  if (posts.some(({ entries }) => entries.some((entry) => entry.kind === 'handoff' && entry.proposals)))
    syncCiDrafts(log.outbox, fold(issueEntries(log, key)));
}
