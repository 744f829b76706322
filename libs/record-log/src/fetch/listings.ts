import type { Comment, GitHub, Issue, Page } from '@issueops/github';
import type { Cache, CachedIssue } from '@issueops/store';
import { keyOf, type Workspace } from '@issueops/workspace';
import { holdsRecords } from '../read/record-log';
import { blankIssue, keyOfIssue, withComments, withDetails } from './posts';

/** An issue that holds no record is cached only if someone was briefed on it. */
function absorb(
  workspace: Pick<Workspace, 'cache'>,
  number: number,
  change: (issue: CachedIssue) => CachedIssue,
): void {
  const cached = workspace.cache.issue(number);
  const changed = change(cached ?? blankIssue(number, keyOf(workspace.cache, number)));
  if (cached || holdsRecords(changed)) workspace.cache.saveIssue(changed);
}

function absorbComments(workspace: Pick<Workspace, 'cache' | 'secrets'>, comments: Comment[], seenAt: number): void {
  for (const number of new Set(comments.map(({ issue }) => issue))) {
    absorb(workspace, number, (cached) =>
      withComments(
        workspace,
        cached,
        comments.filter(({ issue }) => issue === number),
        seenAt,
      ),
    );
  }
}

function absorbIssues(workspace: Pick<Workspace, 'cache' | 'secrets'>, issues: Issue[], seenAt: number): void {
  for (const issue of issues) {
    absorb(workspace, issue.number, (cached) =>
      cached.key === keyOfIssue(issue) ? withDetails(workspace, cached, issue, seenAt) : cached,
    );
  }
}

export type Query = { next: string } | { since?: string; sort: 'created' | 'updated'; direction: 'desc' };
type Listing = (query: Query) => Promise<Page<unknown>>;

/** The repository-wide listings. Each page that is read goes into the cache. */
export function listings(workspace: Workspace, github: GitHub): { comments: Listing; issues: Listing } {
  const listing =
    <T>(
      fetch: (query: Query) => Promise<Page<T>>,
      save: (workspace: Workspace, items: T[], seenAt: number) => void,
    ): Listing =>
    async (query) => {
      const began = Date.now();
      const page = await fetch(query);
      save(workspace, page.items, began);
      return page;
    };
  return {
    comments: listing((query) => github.commentPage(query), absorbComments),
    issues: listing((query) => github.issuePage('next' in query ? query : { ...query, state: 'all' }), absorbIssues),
  };
}

export const issuesWithRecords = (cache: Cache): CachedIssue[] =>
  cache
    .issueNumbers()
    .flatMap((number) => cache.issue(number) ?? [])
    .filter(holdsRecords);
