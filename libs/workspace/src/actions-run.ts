import { connect, type Env, findToken, type GitHub, parseRepository, type Repository } from '@issueops/github';
import { UsageError } from './errors';

/** The repository that the workflow runs in. The event's issue is there, whatever the git remotes say. */
export function repositoryOfRun(env: Env): Repository {
  const server = env.GITHUB_SERVER_URL || 'https://github.com';
  const repository = parseRepository(`${server}/${env.GITHUB_REPOSITORY ?? ''}`, 'github.com');
  if (!repository) throw new UsageError('GITHUB_REPOSITORY does not name a repository. Set it to owner/name.');
  return repository;
}

export function githubOfRun(env: Env, token?: string): Promise<GitHub> {
  const repository = repositoryOfRun(env);
  return connect({ repository, token: token || findToken(repository.host, env), env });
}
