import { GitHubError } from '@issueops/github';
import { STATE_LABEL, type IssueKey } from '@issueops/records';
import { READER_VERSION, type CachedIssue, type Post } from '@issueops/store';
import { allSettledOrThrow, failedFor, githubOf, keyOf, postsWithRecords, type Workspace } from '@issueops/workspace';
import { holdsRecords } from '../read/record-log';
import { judgeRecorders, refreshViewer } from './people';
import { blankIssue, keyOfIssue, lastSeen, withComments, withDetails, withoutPosts } from './posts';
import { dropIssue, saveIssue } from './save-issue';

async function fetchIssue(workspace: Workspace, number: number, known: CachedIssue | null): Promise<CachedIssue> {
  const { cache, repository, secrets } = workspace;
  const github = await githubOf(workspace);
  const began = Date.now();
  const requests = [github.issue(number, known?.etag), github.comments(number, known?.pages)] as const;
  await allSettledOrThrow([...requests]);
  const [head, { pages, changed }] = await Promise.all(requests);
  const key = head ? keyOfIssue(head.issue) : (known?.key ?? number);
  // Ids derive from the issue's key, so an issue that gained or lost the state label is fetched from scratch.
  if (known && known.key !== key) return fetchIssue(workspace, number, null);
  const latest = cache.issue(number) ?? known;
  const present = new Set(pages.flatMap(({ ids }) => ids)).add(0);
  const isDeleted = (post: Post): boolean => !present.has(post.id) && lastSeen(post) < began;
  let issue = withoutPosts(latest?.key === key ? latest : blankIssue(number, key), isDeleted);
  issue = withComments(secrets, issue, changed, began);
  if (head) issue = withDetails(secrets, issue, head.issue, began);
  // If it is a pull request with no records and of no known branch, the user most likely meant an issue's number.
  const isOfBranch = Object.values(cache.facts().pullRequests).some((pull) => pull.number === number);
  if (issue.details?.isPullRequest && !isOfBranch && !holdsRecords(issue)) {
    const fix = 'Name the issue with `issueops use <number>`.';
    throw new GitHubError('pull-request', `${repository}#${number} is a pull request, not an issue. ${fix}`);
  }
  issue = { ...issue, pages, etag: head ? head.etag : (known?.etag ?? null), fetchedAt: new Date(began).toISOString() };
  saveIssue(workspace, issue);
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
    // What another release cached is fetched again, without ETags.
    const known = cached?.posts.some(({ readBy }) => readBy !== READER_VERSION)
      ? { ...cached, etag: null, pages: [] }
      : cached;
    return await fetchIssue(workspace, number, known);
  } catch (error) {
    if (failedFor(error, 'gone', 'moved')) dropIssue(workspace, number, error);
    throw error;
  }
}

/** There is one state issue, unless it filled up or two machines raced to create it. All are read, oldest first. */
export async function findStateIssues(workspace: Workspace): Promise<number[]> {
  const { cache } = workspace;
  const github = await githubOf(workspace);
  const labels = [STATE_LABEL];
  const { items } = await github.issuePage({ state: 'all', labels, sort: 'created', direction: 'asc' });
  // The listing can miss an issue that was just created, so the cached ones are kept.
  const known = cache.facts().stateIssues.filter((number) => cache.issue(number)?.key === 'repo');
  const stateIssues = [...new Set([...known, ...items.map(({ number }) => number)])].sort((a, b) => a - b);
  cache.updateFacts(() => ({ stateIssues }));
  return stateIssues;
}

/** Refreshes an issue, or the state issue, and looks up whether the authors of its records are trusted. */
export async function refreshRecords(
  workspace: Workspace,
  issue: IssueKey,
  viewer = refreshViewer(workspace),
): Promise<CachedIssue[]> {
  const numbers =
    keyOf(workspace.cache, issue) === 'repo' ? findStateIssues(workspace) : Promise.resolve([issue as number]);
  const issues = numbers.then((all) => Promise.all(all.map((number) => refreshIssue(workspace, number))));
  await allSettledOrThrow([issues, viewer]);
  await judgeRecorders(workspace, postsWithRecords(await issues));
  return issues;
}

/** Refreshes these issues if it can. For callers that carry on from the cache when offline or in local mode. */
export async function tryRefresh(workspace: Workspace, issues: (IssueKey | null)[]): Promise<void> {
  if (!workspace.repository) return;
  for (const issue of new Set(issues))
    if (issue !== null) await refreshRecords(workspace, issue).catch(() => undefined);
}
