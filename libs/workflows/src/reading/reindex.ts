import type { MemoryRecord } from '@issueops/records';
import { raiseRevision, readRevision, withLock } from '@issueops/store';
import { draftProposals } from '../ci/proposals';
import type { Workspace } from '../place/workspace';
import { saveCues } from '../unasked/save-cues';
import { keepSearchIndex } from '../searching/keep-index';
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
    const revision = readRevision(state);
    const folded = allRecords(workspace);
    const records = draftProposals(workspace, folded) ? allRecords(workspace) : folded;
    cache.saveNeighbours(neighboursOf(records));
    saveCues(workspace, records);
    cache.saveOverview(overviewOf(records));
    // If the log moved on meanwhile, the search index is left behind, and the next search catches up.
    const isCurrent = readRevision(state) === revision;
    raiseRevision(state);
    if (isCurrent) keepSearchIndex(workspace, records);
    return records;
  };
  return withLock(state, 'index', Math.min(LOCK_WAIT_MS, deadline - Date.now()), build).catch(build);
}
