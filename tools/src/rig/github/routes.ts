import { commentRoutes } from './comment-routes';
import { paged, redirect, Refusal, refuse, restOf, selected } from './exchange';
import type { Call, Reply, RepositoryCall, Route } from './exchange';
import { inState, issueRoutes } from './issue-routes';
import { pullRequestPayload, repositoryPayload, userPayload } from './payloads';
import type { FakeRepository } from './repository';
import { isApp, sameName, type Schemas } from './state';

const SITE_ROUTES: Route<Call>[] = [
  ['GET', /^\/user$/, viewer],
  ['POST', /^(?:\/api)?\/graphql$/, graphql],
];

/** Paths under `/repos/OWNER/NAME` and `/repositories/ID`. */
const REPOSITORY_ROUTES: Route<RepositoryCall>[] = [
  ['GET', /^$/, (call) => ({ status: 200, body: repositoryPayload(call) })],
  ['GET', /^\/collaborators\/([^/]+)\/permission$/, permission],
  ['GET', /^\/pulls$/, listPullRequests],
  ['GET', /^\/labels$/, (call) => paged(call, call.repository.labels, (name) => ({ name, color: 'ededed' }))],
  ...issueRoutes,
  ...commentRoutes,
];

export function answer(call: Call, repositories: FakeRepository[]): Reply {
  try {
    if (call.method !== 'GET') requireLogin(call);
    const [, name, id] = /^\/(?:repos\/([^/]+\/[^/]+)|repositories\/(\d+))/.exec(call.path) ?? [];
    if (!name && !id) return dispatch(SITE_ROUTES, call, call.path);

    const repository = repositories.findLast((other) => (name ? other.answersTo(name) : other.id === Number(id)));
    if (!repository || repository.permission(call.login) === 'none') refuse(404, 'Not Found');
    if (name && !sameName(name, repository.name)) redirect(call, repository, restOf(call.path));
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

function graphql(call: Call): Reply {
  const known = call.body.query === '{ viewer { login } }';
  const body = known ? { data: { viewer: { login: call.login } } } : { errors: [{ message: 'Unknown query' }] };
  return { status: 200, body };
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

function listPullRequests(call: RepositoryCall): Reply {
  const head = call.query.get('head');
  const pulls = call.repository
    .issuesAndPullRequests()
    .filter((pull) => pull.head !== null && inState(call, pull) && (head === null || pull.head === head));
  return paged(call, selected(pulls, call.query, 'desc'), (pull) => pullRequestPayload(call, pull));
}
