import { IndexFile } from '@issueops/store';
import { errorMessage, type Log, type Workspace } from '@issueops/workspace';
import { registerRepository } from '../known-repositories';
import { LOG_INDEX } from './log-index';
import { fileName, type Index } from './saved-index';
import { SEARCH_INDEX } from './search-index';
import { readIndex } from './update-index';

const INDEXES = [LOG_INDEX, SEARCH_INDEX];

/**
 * Does ahead of time the update that a hook may have no time for, and notes the clone for `search --all-repos`.
 * Readers do not depend on it, so a failure is reported and stops nothing.
 */
export function updateIndexes(workspace: Workspace, { fullScan = false } = {}): void {
  try {
    const hasRecords = ({ manifest }: Index): boolean => manifest.baseRecords + manifest.recentIssues.length > 0;
    const answers = INDEXES.map((kind) => readIndex(workspace, kind, hasRecords, { fullScan }));
    if (answers.includes(true)) registerRepository(workspace);
  } catch (error) {
    workspace.state.problems.add(`The indexes were not updated: ${errorMessage(error)}`);
  }
}

/** Reads every index file whole. */
export function damagedIndexFiles(log: Log): string[] {
  const names = INDEXES.flatMap(({ name }) => [fileName(log.cache, name, 'base'), fileName(log.cache, name, 'recent')]);
  return names.filter((name) => new IndexFile(log.state, name).isDamaged());
}
