import { connect, findToken, type GitHub, parseRepository, type Repository } from '@issueops/github';
import { explain, UsageError } from '../errors';
import type { Env } from '../place/git';
import { readText } from '../read-text';

/** The number of the issue that started this Actions run. The rest of the payload may be stale, so it is not read. */
export function eventIssue({ GITHUB_EVENT_PATH: path }: Env): number | null {
  if (!path) return null;
  try {
    const number = (JSON.parse(readText(path)) as { issue?: { number?: unknown } | null } | null)?.issue?.number;
    return typeof number === 'number' && Number.isSafeInteger(number) && number > 0 ? number : null;
  } catch (error) {
    throw new UsageError(`The event in GITHUB_EVENT_PATH cannot be read (${explain(error)}). Name the issue instead.`);
  }
}

/** The repository that the workflow runs in, which is where its event's issue is, whatever the remotes say. */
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
