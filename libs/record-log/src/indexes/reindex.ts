import type { MemoryRecord } from '@issueops/records';
import { raiseRevision, readRevision, withLock } from '@issueops/store';
import type { Workspace } from '@issueops/workspace';
import { draftProposals } from '../ci-drafts';
import { allRecords } from '../read/record-log';
import { keepSearchIndex } from './keep-index';
import { neighboursOf, overviewOf } from './overview';
import { saveCues } from './save-cues';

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
