import { IndexFile } from '@issueops/store';
import { errorMessage, type Log, type Workspace } from '@issueops/workspace';
import { registerRepository } from '../known-repositories';
import { escalatedIn, MAX_ESCALATED } from './escalated';
import { LOG_INDEX, readLogIndex } from './log-index';
import { overviewIn } from './overview';
import { fileName, type Index } from './saved-index';
import { SEARCH_INDEX } from './search-index';
import { readIndex, type ReadOptions } from './update-index';

const INDEXES = [LOG_INDEX, SEARCH_INDEX];
/** About as many repository-wide records as a briefing has room for. */
const MIN_SHARED = 30;

/** Whether so many of the newest records have ended that older ones, which the index left out, are needed. */
function isThinnedOut(index: Index): boolean {
  const { shared, sharedTotal } = overviewIn(index);
  const { records, total } = escalatedIn(index);
  return shared.length < Math.min(sharedTotal, MIN_SHARED) || records.length < Math.min(total, MAX_ESCALATED);
}

/**
 * Updates the indexes ahead of the hooks, which may have no time to, and registers the clone for `search --all-repos`
 * and `uninstall --all`. If `quick`, a large update of the search index is left to the background sync or the next
 * search. Readers do not depend on it, so a failure is reported and stops nothing.
 */
export function updateIndexes(workspace: Workspace, { fullScan, quick }: ReadOptions = {}): void {
  try {
    const nothing = (): null => null;
    for (const kind of INDEXES)
      readIndex(workspace, kind, nothing, { fullScan, quick: quick && kind === SEARCH_INDEX });
    if (readLogIndex(workspace, isThinnedOut)) readIndex(workspace, LOG_INDEX, nothing, { fullScan: true });
    registerRepository(workspace);
  } catch (error) {
    workspace.state.problems.add(`The indexes were not updated: ${errorMessage(error)}`);
  }
}

/** Reads every index file whole. */
export function damagedIndexFiles(log: Log): string[] {
  const names = INDEXES.flatMap(({ name }) => [fileName(log.cache, name, 'base'), fileName(log.cache, name, 'recent')]);
  return names.filter((name) => new IndexFile(log.state, name).isDamaged());
}
