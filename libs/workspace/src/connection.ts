import {
  connect,
  findToken,
  type GitHub,
  GitHubError,
  parseRepository,
  type Repository,
  signInAdvice,
} from '@issueops/github';
import { isSandboxed } from '@issueops/store';
import { UsageError } from './errors';
import type { Workspace } from './workspace';

export function addressOf(repository: string | null): Repository {
  const address = repository && parseRepository(repository, 'github.com');
  if (!address)
    throw new UsageError('This repository has no GitHub remote. Add one, or set issueops.repo to owner/name.');
  return address;
}

interface Connection {
  github: GitHub;
  hasToken: boolean;
}

const connections = new WeakMap<Workspace, Promise<Connection>>();

async function open(workspace: Workspace): Promise<Connection> {
  const { env, deadline, secrets } = workspace;
  const repository = addressOf(workspace.repository);
  const token = findToken(repository.host, env);
  if (token) secrets.push(token);
  return { github: await connect({ repository, token, env, deadline }), hasToken: token !== null };
}

/** Connects on first use, since finding a token may spawn gh. */
export function connectionOf(workspace: Workspace): Promise<Connection> {
  const connection = connections.get(workspace) ?? open(workspace);
  connections.set(workspace, connection);
  return connection;
}

export async function githubOf(workspace: Workspace): Promise<GitHub> {
  return (await connectionOf(workspace)).github;
}

/** Throws if there is no token. For work that needs one, or that would use up the anonymous rate limit. */
export async function signedIn(workspace: Workspace): Promise<GitHub> {
  const { github, hasToken } = await connectionOf(workspace);
  if (hasToken) return github;
  const { host } = addressOf(workspace.repository);
  const hidden = isSandboxed() ? " Claude Code's sandbox can hide one: if you are signed in, use a terminal." : '';
  throw new GitHubError('no-token', `There is no token for ${host}. ${signInAdvice(host)}${hidden}`);
}
