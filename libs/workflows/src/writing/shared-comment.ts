import type { Entry } from '@issueops/records';
import type { CachedIssue, Post } from '@issueops/store';
import type { Workspace } from '../place/workspace';
import { lateCopies } from './late-copies';

const SHARED_FOR_MS = 24 * 3600_000;

/** An app's token has no user, so any bot's comment may be its own. */
export function isOwnPost({ cache }: Workspace): (post: Post) => boolean {
  const { viewer } = cache.facts();
  return ({ id, author: { login } }) => id !== 0 && (viewer ? login === viewer : Boolean(login?.endsWith('[bot]')));
}

/** The comment of ours that this entry joins, so that watchers are notified once. */
export function commentToJoin(workspace: Workspace, issue: CachedIssue, entry: Entry): Post | undefined {
  const isSessionPart = ({ kind, sessionId }: Entry): boolean =>
    kind !== 'decision' && kind !== 'amendment' && Boolean(sessionId);
  if (!isSessionPart(entry)) return undefined;
  // The next sync removes a copy, so nothing may join one.
  const copies = lateCopies(workspace, issue);
  const own = issue.posts.filter(isOwnPost(workspace)).filter((post) => !copies.includes(post));
  const holding = (matches: (other: Entry) => boolean): Post | undefined =>
    own.findLast(({ entries }) => entries.some(matches));
  const ofSession =
    holding(({ id }) => id === entry.id) ??
    holding((other) => isSessionPart(other) && other.sessionId === entry.sessionId);
  if (ofSession) return ofSession;

  // Each CI run has a clone of its own, so there the branch alone says which sessions belong together.
  if (workspace.env.GITHUB_ACTIONS === 'true' || !workspace.cache.facts().viewer) {
    const branch = entry.kind === 'handoff' ? entry.branch : workspace.checkout.branch;
    return holding((other) => other.kind === 'handoff' && other.branch === branch);
  }
  if (entry.kind !== 'handoff' || !entry.automatic) return undefined;

  const ranHere = new Set(workspace.sessions.all().map(({ session_id }) => session_id));
  const recent = holding(
    (other) =>
      other.kind === 'handoff' &&
      other.automatic &&
      other.branch === entry.branch &&
      ranHere.has(other.sessionId ?? ''),
  );
  return recent && Date.now() - Date.parse(recent.createdAt) < SHARED_FOR_MS ? recent : undefined;
}
