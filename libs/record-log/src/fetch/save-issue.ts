// What is fetched enters the cache here, so that no record stops counting without a word.
import { count } from '@issueops/recall';
import {
  type Entry,
  fold,
  groupBy,
  isConfirmed,
  isInForce,
  refOf,
  sameContent,
  STATE_LABEL,
  trustOf,
} from '@issueops/records';
import type { CachedIssue, Post } from '@issueops/store';
import { entriesOf, failedFor, trustCheckOf, trustedEntries, type Workspace } from '@issueops/workspace';
import { queueEndings } from '../endings';
import { issueRecords } from '../indexes/log-index';

const MAX_NAMES = 8;

interface Loss {
  /** What happened, and what to do about it. */
  cause: string;
  /** Someone took the records back, so no ending is written for what they had ended. */
  isDeliberate?: boolean;
}

export const isMember = ({ author }: Pick<Post, 'author'>): boolean =>
  trustOf(author, { viewer: null, authors: [], writers: [] }) === 'trusted';

const countedIn = (workspace: Workspace, issue: CachedIssue): Entry[] =>
  trustedEntries([issue], trustCheckOf(workspace)).filter(
    (entry) => isConfirmed(entry) && entry.kind !== 'handoff' && entry.issue === issue.key,
  );

function listOf(refs: string[]): string {
  const more = refs.length > MAX_NAMES ? ` and ${count(refs.length - MAX_NAMES, 'more record')}` : '';
  return refs.slice(0, MAX_NAMES).join(', ') + more;
}

function report({ state }: Workspace, refs: string[], cause: string): void {
  if (refs.length) state.problems.add(`${listOf(refs)} no longer ${refs.length === 1 ? 'counts' : 'count'}: ${cause}`);
}

/** A permission is looked up once a day, and what was fetched since may have been written after its author left. */
function isSurelyTrusted({ cache, settings }: Workspace): (post: Post) => boolean {
  const { viewer, permissions, departed } = cache.facts();
  return ({ author, seenAt }) => {
    const permission = Object.hasOwn(permissions, author.login ?? '') ? permissions[author.login ?? ''] : undefined;
    const writers = author.login && permission?.write && seenAt <= permission.checkedAt ? [author.login] : [];
    return trustOf(author, { viewer, departed, writers, authors: settings['trust.authors'] }) === 'trusted';
  };
}

/** Call it while the cache still has the entries. */
function lose(
  workspace: Workspace,
  { key, posts }: CachedIssue,
  entries: Entry[],
  { cause, isDeliberate }: Loss,
): void {
  if (!entries.length) return;
  const ids = new Set(entries.map(({ id }) => id));
  const inForce = issueRecords(workspace, key).filter((record) => ids.has(record.id) && isInForce(record));
  const replaced = inForce.flatMap(({ links }) =>
    links.flatMap(({ relation, ref }) => (relation === 'supersedes' ? ref : [])),
  );
  const undo =
    isDeliberate && replaced.length
      ? ` If ${listOf(replaced)} should hold again, delete any “Superseded” line there.`
      : '';
  report(
    workspace,
    inForce.map(({ ref }) => ref),
    cause + undo,
  );
  const sure = new Set(posts.filter(isSurelyTrusted(workspace)).map(({ id }) => id));
  if (!isDeliberate)
    queueEndings(
      workspace,
      entries.filter(({ commentId = 0 }) => sure.has(commentId)),
      { areLost: true },
    );
}

const hasAccount = ({ author: { login } }: Post): boolean => login !== null && login !== 'ghost';

function lossOf(post: Post | undefined, url: string | null): Loss {
  const again = 'If it still holds, record it again.';
  if (!post) return { cause: `its comment was deleted or hidden. ${again}`, isDeliberate: true };
  if (!hasAccount(post)) return { cause: `its author's account was deleted. ${again}` };
  if (!post.nearMiss) return { cause: `it was edited out of ${url}. ${again}`, isDeliberate: true };
  return { cause: `its comment was edited, and now ${post.nearMiss}. Correct that at ${url}` };
}

const entriesBy = (workspace: Workspace, login: string, isWanted: (post: Post) => boolean = () => true): Entry[] =>
  workspace.cache.issueNumbers().flatMap((number) =>
    (workspace.cache.issue(number)?.posts ?? [])
      .filter((post) => post.author.login === login && isWanted(post))
      .flatMap(entriesOf)
      .filter(isConfirmed),
  );

/** Keeps ended what someone has ended. Call it before the trust in them goes. */
export function keepEndingsBy(workspace: Workspace, login: string): void {
  queueEndings(workspace, entriesBy(workspace, login, isSurelyTrusted(workspace)), { areLost: true });
}

export function reportDeparture(workspace: Workspace, login: string): void {
  const records = fold(entriesBy(workspace, login));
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
    if (!login || !hasAccount(post) || was?.seenAt === post.seenAt) continue;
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
  if (before?.key === 'repo' && issue.key !== 'repo') {
    const cause = `#${issue.number} lost the label ${STATE_LABEL}, so its records now belong to that issue alone. Add the label again.`;
    lose(workspace, before, countedIn(workspace, before), { cause, isDeliberate: true });
  }
  if (before?.key !== issue.key) return cache.saveIssue(issue);

  const present = issue.posts.filter(hasAccount).flatMap(entriesOf);
  const ids = new Set(present.map(({ id }) => id));
  // A copy may remain, and a typed record gets a new id when its slug is corrected.
  const lost = countedIn(workspace, before).filter(
    (entry) => !ids.has(entry.id) && !present.some((other) => sameContent(other, entry)),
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
