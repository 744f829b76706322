import type { Entry } from './entry';

export type Trust = 'trusted' | 'ci' | 'outsider';

export interface TrustPolicy {
  /** The token's own user. */
  viewer: string | null;
  authors: readonly string[];
  /** Logins that a permission lookup showed to have write access. */
  writers: readonly string[];
  /** Logins that GitHub no longer shows as members. Their cached comments may still say that they are. */
  departed?: readonly string[];
}

const CI_LOGIN = 'github-actions[bot]';
const TRUSTED_ASSOCIATIONS = ['OWNER', 'MEMBER', 'COLLABORATOR'];

export function trustOf(author: { login: string | null; association: string | null }, policy: TrustPolicy): Trust {
  const login = author.login?.toLowerCase();
  if (!login) return 'outsider';
  const isAuthor = (other: string | null) => other?.toLowerCase() === login;
  if (policy.authors.some(isAuthor)) return 'trusted';
  // Not trusted even when it is the viewer, because a workflow may repeat what a stranger wrote.
  if (login === CI_LOGIN) return 'ci';
  // The same goes for any other bot, whatever its access.
  if (login.endsWith('[bot]')) return 'outsider';
  const belongs =
    TRUSTED_ASSOCIATIONS.includes(author.association?.toUpperCase() ?? '') && !policy.departed?.some(isAuthor);
  return belongs || isAuthor(policy.viewer) || policy.writers.some(isAuthor) ? 'trusted' : 'outsider';
}

/** The entries accepted from an author. CI's handoffs lose their links and scope, which could affect other records. */
export function acceptedEntries(entries: Entry[], trust: Trust): Entry[] {
  if (trust === 'trusted') return entries;
  if (trust === 'outsider') return [];
  return entries.filter(({ kind }) => kind === 'handoff').map((entry) => ({ ...entry, links: [], scope: 'issue' }));
}
