import { type Hit, rank } from '@issueops/recall';
import type { Workspace } from '../place/workspace';
import { withIndex } from './index-files';

/** Offline, over the whole log, best first. It loads the stemmer package. */
export function searchRecords(workspace: Workspace, query: string, { limit = 10 }: { limit?: number } = {}): Hit[] {
  return withIndex(workspace, (index) => rank(index, query, limit, Date.now()));
}
