import {
  cachedIssues,
  exchange,
  lookUpAuthors,
  mayCoverFiles,
  readLogIndex,
  tryRefresh,
  updateIndexes,
  updateMemory,
} from '@issueops/record-log';
import { derivedId } from '@issueops/records';
import {
  leaveNotice,
  LockBusy,
  removeLeftovers,
  shareWork,
  withLock,
  writeLog,
  type CachedIssue,
} from '@issueops/store';
import { connectionOf, currentIssue, errorMessage, Moves, type Workspace } from '@issueops/workspace';
import { recoverSessions } from './recover';

const RECHECK_AFTER_MS = 24 * 3600_000;
const MAX_WAIT_MS = 60_000;

/** Fetches, and returns what went wrong. */
async function syncOnce(workspace: Workspace, mayRecheck: boolean): Promise<string[]> {
  const { problems } = await exchange(workspace, { background: true, recheckAfterMs: RECHECK_AFTER_MS, mayRecheck });
  const current = currentIssue(workspace);
  if (!current || problems.length) return problems;
  const issues = (): CachedIssue[] => cachedIssues(workspace, current.key);
  // A briefing has no time to read a long thread page by page, or to look up whether commenters are trusted.
  if (issues().some(({ fetchedAt, pages }) => !fetchedAt || pages.some(({ etag }) => !etag)))
    await tryRefresh(workspace, [current.key]);
  await lookUpAuthors(
    workspace,
    issues().flatMap(({ posts }) => posts),
  );
  return problems;
}

/** One sync serves every session that asked before it began. */
async function sharedSync(workspace: Workspace, askedAt: number): Promise<string[]> {
  const { state, cache, deadline = Date.now() + MAX_WAIT_MS } = workspace;
  const name = `sync-${derivedId(cache.folder)}`;
  const waitMs = deadline - Date.now();
  const isEnough = ({ startedAt }: { startedAt: number }): boolean => startedAt > askedAt;
  try {
    return await shareWork<string[]>(state, { name, waitMs, isEnough }, (last) =>
      syncOnce(workspace, !last || last.endedAt <= askedAt),
    );
  } catch (error) {
    if (error instanceof LockBusy) return [];
    throw error;
  }
}

/** The slow work of a session start: recovers killed sessions, syncs with GitHub and updates Claude's memory. */
export async function backgroundSync(workspace: Workspace, sessionId: string): Promise<void> {
  const { state, cache, repository, outbox } = workspace;
  const log = (error: unknown): void => writeLog(state, 'background', errorMessage(error));
  removeLeftovers(state);
  await recoverSessions(workspace, sessionId).catch(log);

  const isRateLimited = Date.parse(cache.facts().retryAt ?? '') > Date.now();
  if (repository && !isRateLimited && (await connectionOf(workspace)).hasToken) {
    const askedAt = Date.parse(workspace.sessions.get(sessionId)?.last_sync_at ?? '') || Date.now();
    await sharedSync(workspace, Math.min(askedAt, Date.now())).then((problems) => problems.forEach(log), log);
    for (const { entry, problem } of outbox.all()) {
      if (entry.delivery === 'queued' && problem) leaveNotice(state, `Records are still queued. ${problem}`);
    }
  }
  // Under a lock, so that sessions that start together do not each build the same index.
  await withLock(state, 'views', MAX_WAIT_MS, () => {
    updateIndexes(workspace);
    updateMemory(workspace);
    // A hook has no time to read a long history of renames.
    if (readLogIndex(workspace, mayCoverFiles)) new Moves(workspace).update();
  });
}
