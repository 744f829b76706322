import { GHS_LABEL } from '@issueops/interop';
import { githubOf, type Workspace } from '@issueops/workspace';
import { judgeRecorders } from './people';
import { cachedOrBlank, withDetails, withoutPosts } from './posts';

/** Reads the open GitHubSkills state issue, whose body comes with the listing. */
export async function refreshGhsIssue(workspace: Workspace, viewer?: Promise<void>): Promise<void> {
  const { cache, secrets } = workspace;
  const began = Date.now();
  const { items } = await (await githubOf(workspace)).issuePage({ state: 'open', labels: [GHS_LABEL], perPage: 5 });
  for (const cached of cache.ghsIssues()) {
    if (items.some(({ number }) => number === cached.number)) continue;
    // It is no longer an open state issue, so its body's records go. With no ETag, the next refresh refetches the body.
    cache.saveIssue({ ...withoutPosts(cached, ({ id }) => id === 0), etag: null });
  }
  for (const issue of items) cache.saveIssue(withDetails(secrets, cachedOrBlank(cache, issue.number), issue, began));
  cache.saveGhsIssues(items.map(({ number }) => number));
  await viewer;
  const bodies = cache.ghsIssues().flatMap(({ posts }) => posts.filter(({ id }) => id === 0));
  await judgeRecorders(workspace, bodies);
}
