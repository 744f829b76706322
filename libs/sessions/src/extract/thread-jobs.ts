import { threadDigest, type ThreadPost } from '@issueops/extractor';
import { GitHubError } from '@issueops/github';
import { Mining, withLock } from '@issueops/store';
import {
  isTransient,
  signedIn,
  trustCheckOf,
  unjudgedAmong,
  unjudgedNotice,
  type Workspace,
} from '@issueops/workspace';
import { Jobs } from './jobs';
import type { Run } from './run';
import { type CachedPost, ThreadCache } from './thread-cache';
import { ThreadReader } from './thread-reader';

/** Posts of one second, such as a review and its comments, come in this order. */
const ORDER: CachedPost['type'][] = ['description', 'review comment', 'review', 'comment'];

export interface ThreadCounts {
  /** The threads that have something new for a model to read. */
  threads: number;
  /** All that were looked at. */
  threadsRead: number;
  /** If GitHub's rate limit stopped the reading: when it can go on, as an ISO time. */
  retryAt: string | null;
}

/** Puts a thread's posts in order, each with its author's role as it is today. */
function postReader(workspace: Workspace): (posts: CachedPost[]) => ThreadPost[] {
  const trustOf = trustCheckOf(workspace);
  const withRole = (post: CachedPost): ThreadPost => {
    const author = post.author.login ?? 'ghost';
    // A bot can repeat what a stranger wrote, so it settles nothing even if `trust.authors` names it.
    const role = author.endsWith('[bot]') ? 'bot' : trustOf(post) === 'trusted' ? 'maintainer' : 'outsider';
    return { ...post, author, role };
  };
  return (posts) =>
    posts
      .map(withRole)
      .sort((a, b) => Date.parse(a.time) - Date.parse(b.time) || ORDER.indexOf(a.type) - ORDER.indexOf(b.type));
}

/** Reads the repository's threads, or only one, and finds what is left to mine in them. The newest come first. */
export async function threadJobs(run: Run, model: string, only?: number): Promise<ThreadCounts & { jobs: Jobs }> {
  const { workspace, since, problems } = run;
  const { state, repository } = workspace;
  const cache = new ThreadCache(workspace);
  const reader = new ThreadReader(workspace, await signedIn(workspace), cache, (label) =>
    run.onProgress?.(0, 0, label),
  );
  let retryAt: string | null = null;
  try {
    await withLock(state, 'reading-threads', 0, () => (only ? reader.readOne(only) : reader.readAll(since)));
  } catch (error) {
    if (!(error instanceof GitHubError && isTransient(error))) throw error;
    retryAt = error.retryAt ?? null;
    problems.push(`${error.message} What was read is kept, and the next run goes on from there.`);
  }

  const prefix = `${repository?.toLowerCase()}#`;
  const jobs = new Jobs(new Mining(state, 'threads'), 'issueops extract --from github', ({ path }) =>
    path.startsWith(prefix),
  );
  const postsOf = postReader(workspace);
  const isDone = (id: string): boolean => jobs.isDone(id) || jobs.wasDeclined(id, model);
  const unjudged = new Set(
    unjudgedAmong(
      workspace,
      reader.ready.flatMap((number) => cache.get(number).posts),
    ),
  );
  const { isLookupRefused } = workspace.cache.facts();
  const notice = unjudgedNotice(workspace, [...unjudged], { what: 'Posts' });
  if (notice) state.problems.add(isLookupRefused ? notice : `${notice} Their threads wait until then.`);
  for (const number of reader.ready.sort((a, b) => b - a)) {
    const { heading, posts } = cache.get(number);
    if (!heading) continue;
    const { title, kind, state: status, isStateIssue } = heading;
    const abandoned = status === 'closed as not planned' || status === 'closed unmerged';
    const place = { issue: isStateIssue ? ('repo' as const) : number, abandoned };
    const thread = { number, kind, state: status, title, posts: postsOf(posts) };
    // Until they are looked up, an outsider may yet turn out to be a member who had the last word.
    if (!isLookupRefused && posts.some(({ author }) => unjudged.has(author.login ?? ''))) continue;
    for (const chunk of threadDigest(thread, { since, isDone })) jobs.add({ path: prefix + number, chunk, place });
  }
  const threads = new Set([...jobs.held, ...jobs.fresh].map(({ path }) => path)).size;
  return { jobs, threads, threadsRead: reader.ready.length, retryAt };
}
