import type { IssueKey, MemoryRecord } from '@issueops/records';
import { errorMessage, type Workspace } from '@issueops/workspace';
import { allRecordsWithCiDrafts } from './ci-drafts';
import { refreshRecords } from './fetch/refresh-issue';
import { allRecords } from './read/record-log';

/** Refreshes one issue and returns the whole log. If the refresh fails, `fetchError` says why. */
export async function refreshedLog(
  workspace: Workspace,
  issue: IssueKey | null,
): Promise<{ log: MemoryRecord[]; fetchError: string | null }> {
  if (!workspace.repository || issue === null) return { log: allRecords(workspace), fetchError: null };
  const fetchError = await refreshRecords(workspace, issue).then(() => null, errorMessage);
  return { log: allRecordsWithCiDrafts(workspace), fetchError };
}
