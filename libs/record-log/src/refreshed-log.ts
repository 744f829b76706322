import type { IssueKey, MemoryRecord } from '@issueops/records';
import { explain, type Workspace } from '@issueops/workspace';
import { refreshRecords } from './fetch/refresh-issue';
import { updateIndexes } from './indexes/maintain';
import { allRecords } from './read/record-log';

/** Refreshes one issue and returns the whole log. If the refresh fails, `unrefreshed` says why. */
export async function refreshedLog(
  workspace: Workspace,
  issue: IssueKey | null,
): Promise<{ log: MemoryRecord[]; unrefreshed: string | null }> {
  if (!workspace.repository || issue === null) return { log: allRecords(workspace), unrefreshed: null };
  const unrefreshed = await refreshRecords(workspace, issue).then(() => null, explain);
  // This also makes drafts of what a CI run has proposed.
  updateIndexes(workspace);
  return { log: allRecords(workspace), unrefreshed };
}
