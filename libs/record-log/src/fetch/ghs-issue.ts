import { GHS_LABEL } from '@issueops/interop';
import { githubOf, keyOf, type Workspace } from '@issueops/workspace';
import { lookUpAuthors } from './people';
import { blankIssue, withDetails, withPosts } from './posts';

/** Reads the open GitHubSkills state issue, whose body comes with the listing. */
export async function refreshGhsIssue(workspace: Workspace, viewer?: Promise<void>): Promise<void> {
  const { cache } = workspace;
  const began = Date.now();
  const { items } = await (await githubOf(workspace)).issuePage({ state: 'open', labels: [GHS_LABEL], perPage: 5 });
  for (const cached of cache.ghsIssues()) {
    if (items.some(({ number }) => number === cached.number)) continue;
    // Without its ETag, the next look at this issue reads its body again.
    cache.saveIssue({ ...withPosts(cached, [], ({ id }) => id === 0), etag: null });
  }
  for (const issue of items) {
    const cached = cache.issue(issue.number) ?? blankIssue(issue.number, keyOf(workspace.cache, issue.number));
    cache.saveIssue(withDetails(workspace, cached, issue, began));
  }
  cache.saveGhsIssues(items.map(({ number }) => number));
  await viewer;
  const bodies = cache.ghsIssues().flatMap(({ posts }) => posts.filter(({ id }) => id === 0));
  await lookUpAuthors(workspace, bodies);
}
