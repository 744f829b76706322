import {
  type Amendment,
  contentKey,
  derivedId,
  type Entry,
  isEnding,
  isInPlace,
  isUnconfirmed,
} from '@issueops/records';
import type { Cache, CachedIssue, Post } from '@issueops/store';
import { entriesOf, type Log, trustCheckOf, type Workspace } from '@issueops/workspace';
import { duplicateComments } from './duplicate-comments';

/** An app's token has no user, so any bot's comment may be its own. */
export function isOwnPost(cache: Cache): (post: Post) => boolean {
  const { viewer } = cache.facts();
  return ({ id, author: { login } }) => id !== 0 && (viewer ? login === viewer : Boolean(login?.endsWith('[bot]')));
}

/** Whether it belongs in its writer's one automatic comment. */
export const isAutomatic = (entry: Entry): boolean =>
  entry.kind === 'handoff' ? entry.automatic : entry.kind !== 'amendment' && isUnconfirmed(entry);

export const isSessionPart = ({ kind, sessionId }: Entry): boolean =>
  kind !== 'decision' && kind !== 'amendment' && Boolean(sessionId);

/** Typed decisions with one slug share an id. The fold derives another for each later one. */
export const isTargetOf = ({ target }: Amendment, entry: Entry): boolean =>
  entry.id === target.id || (entry.kind !== 'amendment' && target.id === derivedId(entry.id, contentKey(entry)));

/** The comment, by any trusted author, whose checklist has the line that this entry confirms or discards. */
function checklistOf(workspace: Log, issue: CachedIssue, entry: Entry): Post | undefined {
  const id = entry.kind === 'amendment' && isUnconfirmed(entry) ? entry.target.id : entry.id;
  const judge = trustCheckOf(workspace);
  return issue.posts.find(
    (post) => post.id !== 0 && post.unconfirmed?.some((line) => line.id === id) && judge(post) === 'trusted',
  );
}

/** Existing comments that these entries may be added to, best first. An edit does not notify watchers again. */
export function commentsToJoin(workspace: Workspace, issue: CachedIssue, entries: Entry[]): Post[] {
  const entry = entries.findLast(({ kind }) => kind === 'handoff') ?? entries[0];
  if (!entry) return [];
  if (entry.kind === 'amendment' && isInPlace(entry)) {
    // A bot may be repeating a stranger, so it never puts its words in a person's comment.
    const mayTouchOthers = isEnding(entry) || workspace.cache.facts().viewer !== null;
    const isCounted = (post: Post): boolean =>
      isOwnPost(workspace.cache)(post) || (mayTouchOthers && trustCheckOf(workspace)(post) === 'trusted');
    const holds = (post: Post): boolean => post.entries.some((other) => isTargetOf(entry, other));
    return issue.posts.filter((post) => post.id !== 0 && holds(post) && isCounted(post)).slice(0, 1);
  }
  const checklist = isAutomatic(entry) ? undefined : checklistOf(workspace, issue, entry);
  if (checklist) return [checklist];
  if (!isSessionPart(entry) && !isAutomatic(entry)) return [];

  // The next sync deletes duplicate comments, so nothing may be added to one.
  const copies = duplicateComments(workspace.cache, issue);
  const own = issue.posts.filter(isOwnPost(workspace.cache)).filter((post) => !copies.includes(post));
  const holding = (matches: (other: Entry) => boolean): Post | undefined =>
    own.findLast((post) => entriesOf(post).some(matches));
  const earlierVersion = holding(({ id }) => id === entry.id);
  const ofSession = holding((other) => isSessionPart(other) && other.sessionId === entry.sessionId);

  // Each CI run has a clone of its own, so there the branch alone says which sessions belong together.
  if (workspace.env.GITHUB_ACTIONS === 'true' || !workspace.cache.facts().viewer) {
    const branch = entry.kind === 'handoff' ? entry.branch : workspace.checkout.branch;
    const ofBranch = holding((other) => other.kind === 'handoff' && other.branch === branch);
    return [earlierVersion ?? ofSession ?? ofBranch ?? []].flat();
  }
  if (!isAutomatic(entry)) return [earlierVersion ?? ofSession ?? []].flat();
  const automatic = own.findLast((post) => post.listed || entriesOf(post).some(isAutomatic));
  return [earlierVersion, automatic ?? ofSession].flatMap((post) => post ?? []);
}
