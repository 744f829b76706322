import type { MemoryRecord } from '@issueops/records';
import { writeLog } from '@issueops/store';
import { explain, type Workspace } from '@issueops/workspace';
import { basisOf, saveIndex } from './index-files';
import { registerRepository } from './known-repositories';

const MIN_TIME_MS = 5_000;

/** Search mends its own index, so this may skip the work when a prompt is waiting, and never fails a write. */
export function keepSearchIndex(workspace: Workspace, records: MemoryRecord[]): void {
  if ((workspace.deadline ?? Infinity) - Date.now() < MIN_TIME_MS) return;
  try {
    if (records.length) registerRepository(workspace);
    saveIndex(workspace, records, basisOf(workspace));
  } catch (error) {
    writeLog(workspace.state, 'search index', explain(error));
  }
}
