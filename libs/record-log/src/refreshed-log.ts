import type { IssueKey, MemoryRecord } from '@issueops/records';
import { explain, type Workspace } from '@issueops/workspace';
import { refreshRecords } from './fetch/refresh-issue';
import { reindex } from './indexes/reindex';
import { allRecords } from './read/record-log';

/** The whole log after refreshing one issue, and why that failed, in which case the cache answers. */
export async function refreshedLog(
  workspace: Workspace,
  issue: IssueKey | null,
): Promise<{ log: MemoryRecord[]; unrefreshed: string | null }> {
  if (!workspace.repository || issue === null) return { log: allRecords(workspace), unrefreshed: null };
  const unrefreshed = await refreshRecords(workspace, issue).then(() => null, explain);
  // The next briefing gets a 304 for this issue, so it would not know that its indexes are behind.
  return { log: await reindex(workspace), unrefreshed };
}
