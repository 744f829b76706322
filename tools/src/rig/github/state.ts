import type { components } from '@octokit/openapi-types';

export type Schemas = components['schemas'];
export type Permission = 'admin' | 'write' | 'read' | 'none';

export interface FakeUser {
  /** A login that ends in `[bot]` is an app, whose token gets 403 on `/user`. */
  login: string;
  /** The default, which a repository can override. */
  permission: Permission;
  /** By default it follows from the permission. */
  association?: Schemas['author-association'];
  /** A private member of the organization: a MEMBER to its people, and a CONTRIBUTOR to apps and outsiders. */
  isPrivateMember?: boolean;
  /** All that a fine-grained token or an app was granted. Without it, only `permission` limits the token. */
  grants?: Partial<Record<'issues' | 'pull_requests' | 'contents', 'read' | 'write'>>;
  /** A classic token's scopes, which every reply names. */
  scopes?: string[];
  /** False for a token without the scope `read:project`. An app's token never reads projects. */
  readsProjects?: boolean;
}

export interface FakeIssue {
  id: number;
  number: number;
  title: string;
  body: string | null;
  state: 'open' | 'closed';
  /** Once closed: as not planned, or unmerged if it is a pull request. */
  abandoned?: boolean;
  /** Null for a deleted account. */
  author: string | null;
  labels: string[];
  assignees: string[];
  milestone: string | null;
  type: string | null;
  /** The number of an issue in the same repository. */
  parent: number | null;
  locked: boolean;
  /** `owner:branch` for a pull request, otherwise null. */
  head: string | null;
  /** What a pull request changes. A rename is `[from, to]`. */
  files?: (string | [string, string])[];
  /** The hunks of those files, by path. Null for one that is too large to show. */
  patches?: Record<string, string | null>;
  createdAt: string;
  updatedAt: string;
}

export interface FakeComment {
  id: number;
  issue: number;
  body: string;
  author: string | null;
  minimized: boolean;
  createdAt: string;
  updatedAt: string;
}

export interface FakeReviewComment extends FakeComment {
  path: string;
  /** The id of the comment that started its conversation. */
  replyTo?: number;
}

export interface FakeReview extends FakeComment {
  /** Such as APPROVED. A PENDING one is shown only to its author. */
  verdict: string;
}

export interface FakeProject {
  owner: string;
  number: number;
  /** The options of its Status field. */
  columns: string[];
  /** An item with no number is a draft. `repository` is the default one unless named. */
  items: { status: string | null; number?: number; repository?: string }[];
}

/** What all repositories on one fake share. */
export interface Site {
  /** The host in web addresses. */
  host: string;
  /** Requests pass the proxy of a Claude Code cloud session, which refuses GraphQL and `/repositories/ID` paths. */
  cloudProxy: boolean;
  users: Map<string, FakeUser>;
  projects: FakeProject[];
  nextId(): number;
  /** To the second, like GitHub's times. */
  now(): string;
}

export const DEFAULT_USERS: FakeUser[] = [
  { login: 'alice', permission: 'admin' },
  { login: 'bob', permission: 'write' },
  { login: 'mallory', permission: 'none' },
  { login: 'github-actions[bot]', permission: 'write', association: 'NONE' },
];

export function isApp(login: string): boolean {
  return login.endsWith('[bot]');
}

export function sameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}
