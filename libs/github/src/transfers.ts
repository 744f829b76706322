import { GitHubError } from './error';
import { fields, text, type Reply } from './replies';

const API_PATH = /^(.*?)\/(repos\/[^/]+\/[^/]+|repositories\/\d+)(\/.*)?$/;

function parsePath(url: URL) {
  const [, prefix = '', repository = '', rest = ''] = API_PATH.exec(url.pathname) ?? [];
  return { prefix, repository, rest, issue: /^\/issues\/(\d+)/.exec(rest)?.[1] };
}

export const transferred = (where = 'another repository'): GitHubError =>
  new GitHubError('moved', `the issue was transferred to ${where}. Use its new repository and number.`);

/**
 * GitHub redirects both for a renamed repository and for a transferred issue, which may even keep its number.
 * The returned function throws for a transfer, so that no write reaches the other repository.
 */
export function transferCheck(
  repositoryUrl: string,
  get: (url: string) => Promise<Reply>,
): (from: URL, to: URL) => Promise<void> {
  let ownPaths: string[] | undefined;

  async function isThisRepository(path: string): Promise<boolean> {
    if (!ownPaths) {
      const { id, full_name } = fields((await get(repositoryUrl)).data);
      ownPaths = [`repositories/${String(id)}`, `repos/${text(full_name).toLowerCase()}`];
    }
    return ownPaths.includes(path.toLowerCase());
  }

  return async (from, to) => {
    const source = parsePath(from);
    if (!source.rest.startsWith('/issues/')) return;
    const target = parsePath(to);
    if (!target.repository) {
      throw new GitHubError('server', 'the request was redirected out of the API. Check the host and any proxy.');
    }
    if (source.issue === target.issue && (await isThisRepository(target.repository))) return;
    if (!target.issue) throw transferred();
    const webAddress = await get(`${to.origin}${target.prefix}/${target.repository}/issues/${target.issue}`)
      .then(({ data }) => text(fields(data).html_url))
      .catch(() => undefined);
    throw transferred(webAddress);
  };
}
