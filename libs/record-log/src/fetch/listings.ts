import type { Comment, GitHub, Issue, Page } from '@issueops/github';
import { groupBy } from '@issueops/records';
import type { CachedIssue } from '@issueops/store';
import type { Workspace } from '@issueops/workspace';
import { holdsRecords } from '../read/record-log';
import { cachedOrBlank, keyOfIssue, withComments, withDetails } from './posts';
import { saveIssue } from './save-issue';

/** An issue without records is saved only if it is cached already, as after a briefing on it. */
function updateCached(workspace: Workspace, number: number, change: (issue: CachedIssue) => CachedIssue): void {
  const { cache } = workspace;
  const changed = change(cachedOrBlank(cache, number));
  if (holdsRecords(changed) || cache.issue(number)) saveIssue(workspace, changed);
}

export type Query = { next: string } | { since?: string; sort: 'created' | 'updated'; direction: 'asc' | 'desc' };
type Listing<T> = (query: Query) => Promise<Page<T>>;

/** The repository-wide listings. Each page that is read goes into the cache. */
export function listings(workspace: Workspace, github: GitHub): { comments: Listing<Comment>; issues: Listing<Issue> } {
  const { secrets } = workspace;
  return {
    async comments(query) {
      const began = Date.now();
      const page = await github.commentPage(query);
      for (const [number, comments] of groupBy(page.items, ({ issue }) => issue)) {
        updateCached(workspace, number, (cached) => withComments(secrets, cached, comments, began));
      }
      return page;
    },
    async issues(query) {
      const began = Date.now();
      const page = await github.issuePage('next' in query ? query : { ...query, state: 'all' }, {
        withPullRequests: true,
      });
      for (const issue of page.items) {
        updateCached(workspace, issue.number, (cached) =>
          cached.key === keyOfIssue(issue) ? withDetails(secrets, cached, issue, began) : cached,
        );
      }
      return page;
    },
  };
}
