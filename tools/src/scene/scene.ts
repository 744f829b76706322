import {
  type Checkout,
  createSandbox,
  type EnvChanges,
  type FakeGitHub,
  type GitHubOptions,
  type RepoOptions,
  type Sandbox,
  startGitHub,
} from '@issueops/rig';
import { findProject, openWorkspace, type Workspace } from '@issueops/workspace';

export const BRANCH = 'feat/132-auth';
export const SESSIONS = { slug: 'use-sessions', what: 'Keep logins in sessions.', why: 'They can be revoked.' };
export const DECIDE = ['decide', SESSIONS.slug, '--what', SESSIONS.what, '--why', SESSIONS.why];

export interface Scene {
  github: FakeGitHub;
  sandbox: Sandbox;
  /** Alice's checkout, on the branch of #132. */
  repo: Checkout;
}

const open: Scene[] = [];

/** A repository with issues 120 and 132. */
export async function startScene(options: { github?: GitHubOptions; repo?: RepoOptions } = {}): Promise<Scene> {
  const github = await startGitHub(options.github);
  github.addIssue({ number: 120, title: 'Tokens' });
  github.addIssue({ number: 132, title: 'Auth: login' });
  const sandbox = createSandbox();
  const repo = sandbox.repo({ branch: BRANCH, ...options.repo, env: { ...github.env(), ...options.repo?.env } });
  open.push({ github, sandbox, repo });
  return { github, sandbox, repo };
}

export async function closeScenes(): Promise<void> {
  for (const { github, sandbox } of open.splice(0)) await Promise.all([github.close(), sandbox.dispose()]);
}

/** What one command sees, without the cost of a process. */
export function at(repo: Checkout, env: EnvChanges = {}, cwd = repo.path): Workspace {
  const project = findProject(cwd, { ...repo.env, ...env });
  if (!project) throw new Error(`${cwd} is not in a repository.`);
  return openWorkspace(project);
}

/** A decision as a person would type it into a comment. */
export function marker(slug: string, what = `Choose ${slug}.`, why = 'It is simpler.'): string {
  return `## Decision: ${slug}\n\n**What:** ${what}\n\n**Why:** ${why}\n\n**Alternatives considered:**\n- Nothing -> too slow\n\n**Consequences:** Few.`;
}

export function writesTo(github: FakeGitHub): string[] {
  return github.requests.flatMap(({ method, path }) => (method === 'GET' ? [] : `${method} ${path}`));
}

/** Fails the next write of this method, and returns the function that stores it after all. */
export function holdBack(
  github: FakeGitHub,
  method: 'PATCH' | 'POST',
  meanwhile: () => unknown = () => undefined,
): () => void {
  let store = (): unknown => {
    throw new Error(`No ${method} was sent.`);
  };
  github.onRequest = (request) => {
    if (request.method !== method) return undefined;
    const body = String(request.body.body);
    const id = Number(request.path.split('/').at(-1));
    store = () => (method === 'POST' ? github.addComment(132, body) : github.editComment(id, body));
    github.onRequest = undefined;
    meanwhile();
    return 504;
  };
  return () => void store();
}
