// All fetched issues enter the cache here, so that the user is told of any record that has disappeared.
import { groupBy, isConfirmed, sameContent, STATE_LABEL, trustOf } from '@issueops/records';
import type { CachedIssue, Post } from '@issueops/store';
import { entriesOf, failedFor, type Workspace } from '@issueops/workspace';
import { queueEndings } from '../endings';

import { countedIn, hasAccount, keepEndingsBy, lossOf, reportLost } from './losses';

export const isMember = ({ author }: Pick<Post, 'author'>): boolean =>
  trustOf(author, { viewer: null, authors: [], writers: [] }) === 'trusted';

/** GitHub reports membership on each comment, so a newly fetched one updates it for all of that author's comments. */
function trackMembership(workspace: Workspace, before: CachedIssue | null, after: CachedIssue): void {
  const { cache } = workspace;
  const earlier = new Map(before?.posts.map((post) => [post.id, post]));
  let { departed = [] } = cache.facts();
  for (const post of after.posts) {
    const { login } = post.author;
    const was = earlier.get(post.id);
    if (!login || !hasAccount(post) || was?.seenAt === post.seenAt) continue;
    const hasLeft = was && isMember(was) && !isMember(post) && !departed.includes(login);
    if (!hasLeft && !(isMember(post) && departed.includes(login))) continue;
    if (hasLeft) keepEndingsBy(workspace, login);
    departed = hasLeft ? [...departed, login] : departed.filter((other) => other !== login);
    // The cached permission is dropped, so that the next lookup asks GitHub and warns if access is gone.
    cache.updateFacts(({ permissions: { [login]: outdated, ...permissions } }) => ({ departed, permissions }));
  }
}

export function saveIssue(workspace: Workspace, issue: CachedIssue): void {
  const { cache } = workspace;
  const before = cache.issue(issue.number);
  trackMembership(workspace, before, issue);
  if (before?.key === 'repo' && issue.key !== 'repo') {
    const cause = `#${issue.number} lost the label ${STATE_LABEL}, so its records now belong to that issue alone. Add the label again.`;
    reportLost(workspace, before, countedIn(workspace, before), { cause, isDeliberate: true });
  }
  if (before?.key !== issue.key) return cache.saveIssue(issue);

  const present = issue.posts.filter(hasAccount).flatMap(entriesOf);
  const ids = new Set(present.map(({ id }) => id));
  // A copy may remain, and a typed record gets a new id when its slug is corrected.
  const lost = countedIn(workspace, before).filter(
    (entry) => !ids.has(entry.id) && !present.some((other) => sameContent(other, entry)),
  );
  for (const [id, entries] of groupBy(lost, ({ commentId }) => commentId)) {
    const post = issue.posts.find((each) => each.id === id);
    reportLost(workspace, before, entries, lossOf(post, entries[0].url));
  }
  cache.saveIssue(issue);

  // Ticking a box posts nothing, so the clone that posted the line writes the endings that follow from it.
  const unticked = new Set(before.posts.flatMap(({ unconfirmed = [] }) => unconfirmed.map(({ id }) => id)));
  const { viewer } = cache.facts();
  const ticked = present.filter((entry) => unticked.has(entry.id) && isConfirmed(entry) && entry.author === viewer);
  queueEndings(workspace, ticked);
}

/** For an issue that has left the repository. */
export function dropIssue(workspace: Workspace, number: number, error: unknown): void {
  const issue = workspace.cache.issue(number);
  const what = failedFor(error, 'moved') ? 'was transferred to another repository' : 'was deleted, or is out of reach';
  const cause = `#${number} ${what}. Record again whatever still holds here.`;
  if (issue) reportLost(workspace, issue, countedIn(workspace, issue), { cause });
  workspace.cache.dropIssue(number);
}
