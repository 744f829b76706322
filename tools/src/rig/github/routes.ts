import { commentRoutes } from './comment-routes';
import { paged, redirect, Refusal, refuse, restOf } from './exchange';
import type { Call, Reply, RepositoryCall, Route } from './exchange';
import { graphql } from './graphql';
import { issueRoutes } from './issue-routes';
import { repositoryPayload, userPayload } from './payloads';
import { pullRoutes } from './pull-routes';
import { passCloudProxy, requireGrant } from './refusals';
import type { FakeRepository } from './repository';
import { isApp, sameName, type Schemas } from './state';

const siteRoutes = (repositories: FakeRepository[]): Route<Call>[] => [
  ['GET', /^\/user$/, viewer],
  ['POST', /^(?:\/api)?\/graphql$/, (call) => graphql(call, repositories)],
];

/** Paths under `/repos/OWNER/NAME` and `/repositories/ID`. */
const REPOSITORY_ROUTES: Route<RepositoryCall>[] = [
  ['GET', /^$/, (call) => ({ status: 200, body: repositoryPayload(call) })],
  ['GET', /^\/collaborators\/([^/]+)\/permission$/, permission],
  ['GET', /^\/contents\/(.+)$/, content],
  ['GET', /^\/labels$/, (call) => paged(call, call.repository.labels, (name) => ({ name, color: 'ededed' }))],
  ['GET', /^\/milestones$/, milestones],
  ['GET', /^\/assignees$/, assignees],
  ['GET', /^\/issue-types$/, (call) => ({ status: 200, body: call.repository.issueTypes ?? refuse(404, 'Not Found') })],
  ...issueRoutes,
  ...commentRoutes,
  ...pullRoutes,
];

export function answer(call: Call, repositories: FakeRepository[]): Reply {
  try {
    if (repositories[0]?.site.cloudProxy) passCloudProxy(call);
    if (call.method !== 'GET') requireLogin(call);
    const [, name, id] = /^\/(?:repos\/([^/]+\/[^/]+)|repositories\/(\d+))/.exec(call.path) ?? [];
    if (!name && !id) return dispatch(siteRoutes(repositories), call, call.path);

    const repository = repositories.findLast((other) => (name ? other.hasName(name) : other.id === Number(id)));
    if (!repository || repository.permission(call.login) === 'none') refuse(404, 'Not Found');
    if (name && !sameName(name, repository.name)) redirect(call, repository, restOf(call.path));
    requireGrant({ ...call, repository });
    return dispatch(REPOSITORY_ROUTES, { ...call, repository }, restOf(call.path));
  } catch (error) {
    if (error instanceof Refusal) return error.reply;
    throw error;
  }
}

function dispatch<C extends Call>(routes: Route<C>[], call: C, path: string): Reply {
  for (const [method, pattern, handle] of routes) {
    const match = method === call.method && pattern.exec(path);
    if (match) return handle(call, ...match.slice(1).map(decodeURIComponent));
  }
  return refuse(404, 'Not Found');
}

function requireLogin({ login }: Call): string {
  return login ?? refuse(401, 'Requires authentication');
}

function viewer(call: Call): Reply {
  const login = requireLogin(call);
  if (isApp(login)) refuse(403, 'Resource not accessible by integration');
  return { status: 200, body: userPayload(call.api, login) };
}

function permission(call: RepositoryCall, login: string): Reply {
  const { repository } = call;
  if (!repository.canPush(requireLogin(call))) refuse(403, 'Must have push access to view collaborator permission.');
  if (!repository.site.users.has(login)) refuse(404, `${login} is not a user`);
  // An app's access comes from its installation; it is no collaborator.
  const level = isApp(login) ? 'none' : repository.permission(login);
  const body: Schemas['repository-collaborator-permission'] = {
    permission: level,
    role_name: level,
    user: { ...userPayload(call.api, login), role_name: level },
  };
  return { status: 200, body };
}

function milestones(call: RepositoryCall): Reply {
  const wanted = call.query.get('state') ?? 'open';
  const listed = call.repository.milestones.filter(({ state }) => wanted === 'all' || wanted === state);
  return paged(call, listed, (milestone) => milestone);
}

function assignees(call: RepositoryCall): Reply {
  const logins = [...call.repository.site.users.keys()].filter((login) => call.repository.canPush(login));
  return paged(call, logins, (login) => userPayload(call.api, login));
}

function content({ repository, query }: RepositoryCall, path: string): Reply {
  const branch = query.get('ref')?.replace(/^HEAD$/, 'main') ?? 'main';
  const text = repository.contents.get(`${branch}:${path}`) ?? refuse(404, 'Not Found');
  const encoded = Buffer.from(text).toString('base64').replace(/.{60}/g, '$&\n');
  const body: Partial<Schemas['content-file']> = { type: 'file', path, encoding: 'base64', content: encoded };
  return { status: 200, body };
}
