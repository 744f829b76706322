// What is fetched enters the cache here, so that no record stops counting without a word.
import { count } from '@issueops/recall';
import { type Entry, fold, groupBy, isConfirmed, isInForce, refOf, trustOf } from '@issueops/records';
import type { CachedIssue, Post } from '@issueops/store';
import { entriesOf, failedFor, trustCheckOf, trustedEntries, type Workspace } from '@issueops/workspace';
import { queueEndings } from '../endings';
import { issueRecords } from '../indexes/log-index';

const MAX_NAMES = 8;

interface Loss {
  /** What happened, and what to do about it. */
  cause: string;
  /** Someone took the records back, so what they ended may come back. */
  isDeliberate?: boolean;
}

export const isMember = ({ author }: Pick<Post, 'author'>): boolean =>
  trustOf(author, { viewer: null, authors: [], writers: [] }) === 'trusted';

const countedIn = (workspace: Workspace, issue: CachedIssue): Entry[] =>
  trustedEntries([issue], trustCheckOf(workspace)).filter(
    (entry) => isConfirmed(entry) && entry.kind !== 'handoff' && entry.issue === issue.key,
  );

function report({ state }: Workspace, refs: string[], cause: string): void {
  const more = refs.length > MAX_NAMES ? ` and ${count(refs.length - MAX_NAMES, 'more record')}` : '';
  const verb = refs.length === 1 ? 'counts' : 'count';
  if (refs.length) state.problems.add(`${refs.slice(0, MAX_NAMES).join(', ')}${more} no longer ${verb}: ${cause}`);
}

/** Call it while the cache still has the entries. */
function lose(workspace: Workspace, { key }: CachedIssue, entries: Entry[], { cause, isDeliberate }: Loss): void {
  if (!entries.length) return;
  const ids = new Set(entries.map(({ id }) => id));
  const inForce = issueRecords(workspace, key).filter((record) => ids.has(record.id) && isInForce(record));
  report(
    workspace,
    inForce.map(({ ref }) => ref),
    cause,
  );
  if (!isDeliberate) queueEndings(workspace, entries, { areLost: true });
}

function lossOf(post: Post | undefined, url: string | null): Loss {
  const again = 'If that was a mistake, record it again.';
  if (!post) return { cause: `its comment was deleted or hidden. ${again}`, isDeliberate: true };
  if (!post.nearMiss) return { cause: `it was edited out of ${url}. ${again}`, isDeliberate: true };
  return { cause: `its comment was edited, and now ${post.nearMiss}. Put that right at ${url}` };
}

const entriesBy = (workspace: Workspace, isTheirs: (post: Post) => boolean): Entry[] =>
  [...workspace.cache.issueNumbers()].flatMap((number) =>
    (workspace.cache.issue(number)?.posts ?? []).filter(isTheirs).flatMap(entriesOf).filter(isConfirmed),
  );

/** Keeps what someone ended, as of the last time that they were known to be trusted. Call it before the trust goes. */
export function keepEndingsBy(workspace: Workspace, login: string, seenBy = Infinity): void {
  const entries = entriesBy(workspace, ({ author, seenAt }) => author.login === login && seenAt <= seenBy);
  queueEndings(workspace, entries, { areLost: true });
}

export function reportDeparture(workspace: Workspace, login: string): void {
  const records = fold(entriesBy(workspace, ({ author }) => author.login === login));
  const refs = records.flatMap((record) => (isInForce(record) && record.kind !== 'handoff' ? refOf(record) : []));
  const fix = `To keep what they recorded, add ${login} to issueops.trust.authors, or record it again.`;
  report(workspace, refs, `GitHub no longer shows that ${login} has write access. ${fix}`);
}

/** GitHub says who is a member only beside each comment, so one fresh comment speaks for all of its author's. */
function followMembers(workspace: Workspace, before: CachedIssue | null, after: CachedIssue): void {
  const { cache } = workspace;
  const earlier = new Map(before?.posts.map((post) => [post.id, post]));
  let { departed = [] } = cache.facts();
  for (const post of after.posts) {
    const { login } = post.author;
    const was = earlier.get(post.id);
    if (!login || was?.seenAt === post.seenAt) continue;
    const hasLeft = was && isMember(was) && !isMember(post) && !departed.includes(login);
    if (!hasLeft && !(isMember(post) && departed.includes(login))) continue;
    if (hasLeft) keepEndingsBy(workspace, login);
    departed = hasLeft ? [...departed, login] : departed.filter((other) => other !== login);
    // With no permission on file, the next lookup asks GitHub, and reports a no.
    cache.updateFacts(({ permissions: { [login]: outdated, ...permissions } }) => ({ departed, permissions }));
  }
}

export function saveIssue(workspace: Workspace, issue: CachedIssue): void {
  const { cache } = workspace;
  const before = cache.issue(issue.number);
  followMembers(workspace, before, issue);
  if (before?.key !== issue.key) return cache.saveIssue(issue);

  const present = issue.posts.flatMap(entriesOf);
  const [ids, slugs] = [new Set(present.map(({ id }) => id)), new Set(present.map(({ slug }) => slug))];
  const lost = countedIn(workspace, before).filter(
    ({ id, slug, kind }) => !ids.has(id) && (kind === 'amendment' || !slugs.has(slug)),
  );
  for (const [id, entries] of groupBy(lost, ({ commentId }) => commentId))
    lose(
      workspace,
      before,
      entries,
      lossOf(
        issue.posts.find((post) => post.id === id),
        entries[0].url,
      ),
    );
  cache.saveIssue(issue);

  // Ticking a box posts nothing, so the clone that posted the line writes the endings that follow from it.
  const unticked = new Set(before.posts.flatMap(({ unconfirmed = [] }) => unconfirmed.map(({ id }) => id)));
  const ticked = present.filter((entry) => unticked.has(entry.id) && isConfirmed(entry));
  queueEndings(
    workspace,
    ticked.filter(({ author }) => author === cache.facts().viewer),
  );
}

/** For an issue that has left the repository. */
export function dropIssue(workspace: Workspace, number: number, error: unknown): void {
  const issue = workspace.cache.issue(number);
  const what = failedFor(error, 'moved')
    ? 'was transferred to another repository'
    : failedFor(error, 'gone')
      ? 'was deleted'
      : 'was deleted or transferred';
  const cause = `#${number} ${what}. Record again whatever still holds here.`;
  if (issue) lose(workspace, issue, countedIn(workspace, issue), { cause });
  workspace.cache.dropIssue(number);
}
