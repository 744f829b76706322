// When a posted record disappears or loses its author's trust, the user is told, and what it superseded stays
// superseded.
import { count } from '@issueops/recall';
import { type Entry, fold, isConfirmed, isInForce, refOf, trustOf } from '@issueops/records';
import type { CachedIssue, Post } from '@issueops/store';
import { entriesOf, permissionOf, trustCheckOf, trustedEntries, type Workspace } from '@issueops/workspace';
import { queueEndings } from '../endings';
import { issueRecords } from '../indexes/log-index';

const MAX_NAMES = 8;

interface Loss {
  /** What happened, and what to do about it. */
  cause: string;
  /** Someone removed the records on purpose, so the ones that they superseded may become active again. */
  isDeliberate?: boolean;
}

export const countedIn = (workspace: Workspace, issue: CachedIssue): Entry[] =>
  trustedEntries([issue], trustCheckOf(workspace)).filter(
    (entry) => isConfirmed(entry) && entry.kind !== 'handoff' && entry.issue === issue.key,
  );

function listOf(refs: string[]): string {
  const more = refs.length > MAX_NAMES ? ` and ${count(refs.length - MAX_NAMES, 'more record')}` : '';
  return refs.slice(0, MAX_NAMES).join(', ') + more;
}

function report({ state }: Pick<Workspace, 'state'>, refs: string[], cause: string): void {
  if (refs.length) state.problems.add(`${listOf(refs)} no longer ${refs.length === 1 ? 'counts' : 'count'}: ${cause}`);
}

/** A permission is looked up once a day, and what was fetched since may have been written after its author left. */
function isSurelyTrusted({ cache, settings }: Pick<Workspace, 'cache' | 'settings'>): (post: Post) => boolean {
  const { viewer, permissions, departed } = cache.facts();
  return ({ author, seenAt }) => {
    const permission = permissionOf(permissions, author.login ?? '');
    const writers = author.login && permission?.write && seenAt <= permission.checkedAt ? [author.login] : [];
    return trustOf(author, { viewer, departed, writers, authors: settings['trust.authors'] }) === 'trusted';
  };
}

/** Warns that these entries no longer count, and queues their endings. Call it while the cache still has them. */
export function reportLost(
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
  const refs = inForce.map(({ ref }) => ref);
  report(workspace, refs, cause + undo);
  if (isDeliberate) return;
  const sure = new Set(posts.filter(isSurelyTrusted(workspace)).map(({ id }) => id));
  const trusted = entries.filter(({ commentId = 0 }) => sure.has(commentId));
  queueEndings(workspace, trusted, { areLost: true });
}

export const hasAccount = ({ author: { login } }: Post): boolean => login !== null && login !== 'ghost';

export function lossOf(post: Post | undefined, url: string | null): Loss {
  const again = 'If it still holds, record it again.';
  if (!post) return { cause: `its comment was deleted or hidden. ${again}`, isDeliberate: true };
  if (!hasAccount(post)) return { cause: `its author's account was deleted. ${again}` };
  if (!post.nearMiss) return { cause: `it was edited out of ${url}. ${again}`, isDeliberate: true };
  return { cause: `its comment was edited, and now ${post.nearMiss}. Correct that at ${url}` };
}

const entriesBy = (
  workspace: Pick<Workspace, 'cache'>,
  login: string,
  isWanted: (post: Post) => boolean = () => true,
): Entry[] =>
  workspace.cache.issueNumbers().flatMap((number) =>
    (workspace.cache.issue(number)?.posts ?? [])
      .filter((post) => post.author.login === login && isWanted(post))
      .flatMap(entriesOf)
      .filter(isConfirmed),
  );

/** Queues endings for the records that this author superseded or retired. Call it while they are still trusted. */
export function keepEndingsBy(workspace: Workspace, login: string): void {
  queueEndings(workspace, entriesBy(workspace, login, isSurelyTrusted(workspace)), { areLost: true });
}

export function reportDeparture(workspace: Workspace, login: string): void {
  const records = fold(entriesBy(workspace, login));
  const refs = records.flatMap((record) => (isInForce(record) && record.kind !== 'handoff' ? refOf(record) : []));
  const fix = `To keep what they recorded, add ${login} to issueops.trust.authors, or record it again.`;
  report(workspace, refs, `GitHub no longer shows that ${login} has write access. ${fix}`);
}
