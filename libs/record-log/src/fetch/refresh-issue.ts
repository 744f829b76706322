import { GitHubError } from '@issueops/github';
import { type IssueKey, STATE_LABEL } from '@issueops/records';
import type { CachedIssue } from '@issueops/store';
import { allSettledOrThrow, entriesOf, failedFor, githubOf, keyOf, type Workspace } from '@issueops/workspace';
import { holdsRecords } from '../read/record-log';
import { lookUpAuthors, refreshViewer } from './people';
import { blankIssue, keyOfIssue, lastSeen, withComments, withDetails, withPosts } from './posts';

async function fetchIssue(workspace: Workspace, number: number, known: CachedIssue | null): Promise<CachedIssue> {
  const { cache, repository } = workspace;
  const github = await githubOf(workspace);
  const began = Date.now();
  const requests = [github.issue(number, known?.etag), github.comments(number, known?.pages)] as const;
  await allSettledOrThrow([...requests]);
  const [head, { pages, changed }] = await Promise.all(requests);
  const key = head ? keyOfIssue(head.issue) : (known?.key ?? number);
  // Ids derive from the issue's key, so an issue that gained or lost the state label is read anew.
  if (known && known.key !== key) return fetchIssue(workspace, number, null);
  const latest = cache.issue(number) ?? known;
  const present = new Set(pages.flatMap(({ ids }) => ids)).add(0);
  let issue = withPosts(
    latest?.key === key ? latest : blankIssue(number, key),
    [],
    (post) => !present.has(post.id) && lastSeen(post) < began,
  );
  issue = withComments(workspace, issue, changed, began);
  if (head) issue = withDetails(workspace, issue, head.issue, began);
  // Another branch's pull request that holds no record is most likely a slip for an issue's number.
  const isOfBranch = Object.values(cache.facts().pullRequests).some((pull) => pull.number === number);
  if (issue.details?.isPullRequest && !isOfBranch && !holdsRecords(issue)) {
    throw new GitHubError(
      'pull-request',
      `${repository}#${number} is a pull request, not an issue. Name the issue with \`issueops use <number>\`.`,
    );
  }
  issue = { ...issue, pages, etag: head ? head.etag : (known?.etag ?? null), fetchedAt: new Date(began).toISOString() };
  cache.saveIssue(issue);
  const { stateIssues } = cache.facts();
  if (stateIssues.includes(number) !== (key === 'repo')) {
    const others = stateIssues.filter((other) => other !== number);
    cache.updateFacts(() => ({ stateIssues: key === 'repo' ? [...others, number] : others }));
  }
  return issue;
}

/** Makes the cache agree with GitHub on one issue and all its comments, in one round of requests. */
export async function refreshIssue(workspace: Workspace, number: number): Promise<CachedIssue> {
  try {
    const cached = workspace.cache.issue(number);
    // Without its ETags, what version 0.7.0 read is read again.
    const known = cached?.posts.some(({ unconfirmed }) => !unconfirmed) ? { ...cached, etag: null, pages: [] } : cached;
    return await fetchIssue(workspace, number, known);
  } catch (error) {
    if (failedFor(error, 'gone')) workspace.cache.dropIssue(number);
    throw error;
  }
}

/** There is one state issue, unless two machines raced to create it. Then all are read and the oldest is written to. */
export async function findStateIssues(workspace: Workspace): Promise<number[]> {
  const github = await githubOf(workspace);
  const { items } = await github.issuePage({
    state: 'all',
    labels: [STATE_LABEL],
    sort: 'created',
    direction: 'asc',
    perPage: 10,
  });
  // The list can lag behind an issue that was just created.
  const stillOurs = (number: number): boolean => workspace.cache.issue(number)?.key === 'repo';
  workspace.cache.updateFacts(({ stateIssues }) => ({
    stateIssues: [...new Set([...stateIssues.filter(stillOurs), ...items.map(({ number }) => number)])].sort(
      (a, b) => a - b,
    ),
  }));
  return workspace.cache.facts().stateIssues;
}

/** Refreshes an issue, or the state issue, and learns enough about the authors of its records to judge them. */
export async function refreshRecords(
  workspace: Workspace,
  issue: IssueKey,
  viewer = refreshViewer(workspace),
): Promise<CachedIssue[]> {
  const numbers =
    keyOf(workspace.cache, issue) === 'repo' ? findStateIssues(workspace) : Promise.resolve([issue as number]);
  const issues = numbers.then((all) => Promise.all(all.map((number) => refreshIssue(workspace, number))));
  await allSettledOrThrow([issues, viewer]);
  await lookUpAuthors(
    workspace,
    (await issues).flatMap(({ posts }) => posts.filter((post) => entriesOf(post).length)),
  );
  return issues;
}
