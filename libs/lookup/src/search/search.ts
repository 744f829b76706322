import { type Hit, rank } from '@issueops/recall';
import { searchIndex } from '@issueops/record-log';
import type { Workspace } from '@issueops/workspace';

/** Offline, over the whole log, best first. It loads the stemmer package. */
export function searchRecords(workspace: Workspace, query: string, { limit = 10 }: { limit?: number } = {}): Hit[] {
  return searchIndex(workspace, (index) => rank(index, query, limit, Date.now()));
}
