import { GHS_LABEL } from '@issueops/interop';
import { raiseRevision } from '@issueops/store';
import { githubOf, keyOf, type Workspace } from '@issueops/workspace';
import { ghsIssues, saveGhsIssues } from '../read/ghs-issues';
import { lookUpAuthors } from './people';
import { blankIssue, withDetails, withPosts } from './posts';

/** Reads the open GitHubSkills state issue, whose body comes with the listing. */
export async function refreshGhsIssue(workspace: Workspace, viewer?: Promise<void>): Promise<void> {
  const { cache } = workspace;
  const began = Date.now();
  const { items } = await (await githubOf(workspace)).issuePage({ state: 'open', labels: [GHS_LABEL], perPage: 5 });
  const bodies = () => ghsIssues(workspace).flatMap(({ posts }) => posts.filter(({ id }) => id === 0));
  const records = (): string => JSON.stringify(bodies().map(({ entries }) => entries));
  const before = records();
  for (const cached of ghsIssues(workspace)) {
    if (items.some(({ number }) => number === cached.number)) continue;
    // Without its ETag, the next look at this issue reads its body again.
    cache.saveIssue({ ...withPosts(cached, [], ({ id }) => id === 0), etag: null });
  }
  for (const issue of items) {
    const cached = cache.issue(issue.number) ?? blankIssue(issue.number, keyOf(workspace, issue.number));
    cache.saveIssue(withDetails(workspace, cached, issue, began));
  }
  saveGhsIssues(
    workspace,
    items.map(({ number }) => number),
  );
  if (records() !== before) raiseRevision(workspace.state);
  await viewer;
  if (items.length) await lookUpAuthors(workspace, bodies());
}
