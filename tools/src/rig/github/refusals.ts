// What is refused for the token's sake or by a proxy, whatever its user may do.

import { type Call, errorReply, Refusal, refuse, type RepositoryCall, restOf } from './exchange';
import { isApp } from './state';

export function passCloudProxy({ path }: Call): void {
  if (path.endsWith('/graphql')) refuse(403, 'GraphQL is not enabled for this session.');
  if (path.startsWith('/repositories/')) refuse(403, 'Paths with a numeric id are not supported through this proxy.');
}

/** Null for what the metadata permission covers, which every token has. */
function permissionFor({ repository, path }: RepositoryCall): 'issues' | 'pull_requests' | 'contents' | null {
  const [, area, number] = restOf(path).split('/');
  if (area === 'contents') return 'contents';
  if (area === 'pulls') return 'pull_requests';
  if (area !== 'issues') return null;
  const isPull = repository.issuesAndPullRequests().some((each) => each.head && each.number === Number(number));
  return isPull ? 'pull_requests' : 'issues';
}

export function requireGrant(call: RepositoryCall): void {
  const { repository, login, method, path } = call;
  const { grants, scopes } = repository.site.users.get(login ?? '') ?? {};
  const level = method === 'GET' ? 'read' : 'write';
  const isPublic = !repository.settings.private;
  if (isPublic && level === 'read') return;
  if (scopes && !scopes.includes('repo') && !(isPublic && scopes.includes('public_repo'))) refuse(404, 'Not Found');
  const needed = grants && permissionFor(call);
  if (!needed || grants[needed] === 'write' || grants[needed] === level) return;
  // The header describes the endpoint, and one issue's endpoints serve pull requests too.
  const accepted = restOf(path).startsWith('/issues/') ? ['issues', 'pull_requests'] : [needed];
  throw new Refusal({
    ...errorReply(403, `Resource not accessible by ${isApp(login ?? '') ? 'integration' : 'personal access token'}`),
    headers: { 'x-accepted-github-permissions': accepted.map((name) => `${name}=${level}`).join('; ') },
  });
}
