import type { MemoryRecord } from '@issueops/records';
import { raiseRevision, withLock } from '@issueops/store';
import type { Workspace } from '../place/workspace';
import { saveCues } from '../unasked/save-cues';
import { neighboursOf, overviewOf } from './overview';
import { allRecords } from './record-log';

const LOCK_WAIT_MS = 10_000;

/**
 * Folds the whole log and saves what hooks need from it. Whatever changes the log calls this, and so does every sync.
 * The lock only keeps an older result from landing last, so the work goes on without it.
 */
export async function reindex(workspace: Workspace): Promise<MemoryRecord[]> {
  const { cache, state, deadline = Infinity } = workspace;
  const build = (): MemoryRecord[] => {
    const records = allRecords(workspace);
    cache.saveNeighbours(neighboursOf(records));
    saveCues(workspace, records);
    cache.saveOverview(overviewOf(records));
    raiseRevision(state);
    return records;
  };
  return withLock(state, 'index', Math.min(LOCK_WAIT_MS, deadline - Date.now()), build).catch(build);
}
