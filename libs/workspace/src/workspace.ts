import type { Env } from '@issueops/github';
import { derivedId } from '@issueops/records';
import { Cache, type Json, Outbox } from '@issueops/store';
import type { Checkout } from './git/checkout';
import type { Project } from './project';

/** Repositories are named `owner/name` on github.com and `host/owner/name` elsewhere. */
export interface Remotes {
  base: string | null;
  /** The owners of all remotes: a branch's pull request comes from one of them. */
  owners: string[];
  /** The remote that `base` comes from, if nobody chose it and it is not `origin`'s repository. */
  assumedFrom?: string;
  /** What `base` was before it changed, until a sync has found out whether that was a rename. */
  formerly?: string;
}

/** A project and the repository that keeps its records. A function that needs only a part of it asks for that part. */
export interface Workspace extends Project {
  readonly remotes: Remotes;
  /** Null in local mode. */
  readonly repository: string | null;
  readonly cache: Cache;
  readonly outbox: Outbox;
  /** Credentials that this process holds, masked wherever they turn up. Connecting adds the token from gh. */
  readonly secrets: string[];
  /** No request outlives this time, in epoch milliseconds. */
  readonly deadline?: number;
}

/** What is needed to read the log from disk. */
export type Log = Pick<Workspace, 'state' | 'cache' | 'outbox' | 'settings' | 'deadline'>;

/** What is needed to find a branch's issue, with no request. */
export type LocalState = Log & Pick<Workspace, 'repository' | 'checkout'>;

const SECRET_VARIABLE = /^(GH|GITHUB|ANTHROPIC|CLAUDE)_\w*(TOKEN|API_KEY)$/;

export const secretsOf = (env: Env): string[] =>
  Object.keys(env).flatMap((name) => (SECRET_VARIABLE.test(name) && env[name]) || []);

const isRemotes = (value: Json): value is Json & Remotes =>
  (value.base === null || typeof value.base === 'string') &&
  Array.isArray(value.owners) &&
  [value.formerly, value.assumedFrom].every((name) => name === undefined || typeof name === 'string');

export const remotesFile = (checkout: Checkout): string => `cache/remotes-${derivedId(checkout.commonDir)}.json`;

export const cachedRemotes = (project: Project): Remotes | null =>
  project.state.readCache(remotesFile(project.checkout), isRemotes);

/** A `repo` setting with no host means the remote's host. */
function repositoryOf({ settings: { repo }, env }: Project, { base }: Remotes): string | null {
  if (!repo) return base;
  const parts = base?.split('/') ?? [];
  const host = parts.length === 3 ? parts[0] : base ? null : env.GH_HOST;
  return (host && repo.split('/').length === 2 ? `${host}/${repo}` : repo).replace(/^github\.com\/(?=.+\/)/i, '');
}

export function workspaceOf(project: Project, remotes: Remotes): Workspace {
  const { env, state } = project;
  const repository = repositoryOf(project, remotes);
  const cache = new Cache(state, repository);
  const outbox = new Outbox(state, repository);
  return { ...project, remotes, repository, cache, outbox, secrets: secretsOf(env) };
}

/** The workspace from the cached remotes, without spawning git. Null if they have never been cached. */
export function cachedWorkspace(project: Project): Workspace | null {
  const remotes = cachedRemotes(project);
  return remotes && workspaceOf(project, remotes);
}
