import type { GitHub, Page } from '@issueops/github';
import type { Cache, CachedIssue } from '@issueops/store';
import type { Workspace } from '@issueops/workspace';
import { holdsRecords } from '../read/record-log';
import { cachedOrBlank, keyOfIssue, withComments, withDetails } from './posts';

/** An issue without records is saved only if it is cached already, as after a briefing on it. */
function updateCached(cache: Cache, number: number, change: (issue: CachedIssue) => CachedIssue): void {
  const changed = change(cachedOrBlank(cache, number));
  if (holdsRecords(changed) || cache.issue(number)) cache.saveIssue(changed);
}

export type Query = { next: string } | { since?: string; sort: 'created' | 'updated'; direction: 'asc' | 'desc' };
type Listing = (query: Query) => Promise<Page<{ updatedAt: string }>>;

/** The repository-wide listings. Each page that is read goes into the cache. */
export function listings(workspace: Workspace, github: GitHub): { comments: Listing; issues: Listing } {
  const { cache, secrets } = workspace;
  return {
    async comments(query) {
      const began = Date.now();
      const page = await github.commentPage(query);
      for (const number of new Set(page.items.map(({ issue }) => issue))) {
        const comments = page.items.filter(({ issue }) => issue === number);
        updateCached(cache, number, (cached) => withComments(secrets, cached, comments, began));
      }
      return page;
    },
    async issues(query) {
      const began = Date.now();
      const page = await github.issuePage('next' in query ? query : { ...query, state: 'all' });
      for (const issue of page.items) {
        updateCached(cache, issue.number, (cached) =>
          cached.key === keyOfIssue(issue) ? withDetails(secrets, cached, issue, began) : cached,
        );
      }
      return page;
    },
  };
}

export const issuesWithRecords = (cache: Cache): CachedIssue[] => [...cache.issues()].filter(holdsRecords);
