import {
  allRecords,
  cachedIssues,
  lookUpAuthors,
  sync,
  type Synced,
  updateIndexes,
  updateMemory,
} from '@issueops/record-log';
import { leaveNotice, removeLeftovers, withLock, writeLog } from '@issueops/store';
import { connectionOf, currentIssue, errorMessage, type Workspace } from '@issueops/workspace';
import { recoverSessions } from './recover';

const RECHECK_AFTER_MS = 24 * 3600_000;

/** Only one process at a time goes on reading the history, or sessions that start together would each spend its share. */
async function syncSharingHistory(workspace: Workspace): Promise<Synced> {
  const run = (background: boolean) => sync(workspace, { background, recheckAfterMs: RECHECK_AFTER_MS });
  let synced: Promise<Synced> | undefined;
  // A failure of the sync itself comes out of `synced`.
  await withLock(workspace.state, 'history', 0, () => (synced = run(true))).catch(() => undefined);
  return synced ?? run(false);
}

/** The slow work of a session start: recovers killed sessions, syncs with GitHub and updates Claude's memory. */
export async function backgroundSync(workspace: Workspace, sessionId: string): Promise<void> {
  const { state, cache, repository, outbox } = workspace;
  const log = (error: unknown): void => writeLog(state, 'background', errorMessage(error));
  removeLeftovers(state);
  await recoverSessions(workspace, sessionId).catch(log);

  const isRateLimited = Date.parse(cache.facts().retryAt ?? '') > Date.now();
  if (!repository || isRateLimited || !(await connectionOf(workspace)).hasToken) {
    updateIndexes(workspace, { fullScan: true });
    updateMemory(workspace, allRecords(workspace));
    return;
  }
  const { problems } = await syncSharingHistory(workspace);
  problems.forEach(log);
  for (const { entry, problem } of outbox.all()) {
    if (entry.delivery === 'queued' && problem) leaveNotice(state, `Records are still queued. ${problem}`);
  }
  // A briefing has no time to look up whether commenters are trusted, so that is cached now.
  const current = currentIssue(workspace);
  if (!current || problems.length) return;
  const posts = cachedIssues(workspace, current.key).flatMap((issue) => issue.posts);
  await lookUpAuthors(workspace, posts);
}
