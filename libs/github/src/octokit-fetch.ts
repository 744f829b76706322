import { GitHubError } from './error';
import type { HttpRequest, Transport } from './transport';

const MAX_REDIRECTS = 3;

/**
 * A fetch for Octokit that talks to one origin only, so that no redirect or Link header can send the token elsewhere.
 * A redirected write keeps its method and body, whereas the standard fetch would turn it into a GET.
 */
export function octokitFetch(
  origin: string,
  transport: Transport,
  checkRedirect: (from: URL, to: URL) => Promise<void>,
): (address: string, request: HttpRequest) => Promise<object> {
  function requireOrigin(url: URL): URL {
    if (url.origin === origin) return url;
    throw new GitHubError(
      'server',
      `${origin} pointed to ${url.origin}, which is not sent the token. If the API is there, set GITHUB_API_URL to it.`,
    );
  }

  return async (address, request) => {
    const redirects = request.method === 'GET' ? [301, 302, 307, 308] : [301, 307, 308];
    let url = requireOrigin(new URL(address));
    for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
      const { status, headers, body } = await transport(url, request);
      const location = headers.get('location');
      if (!location || !redirects.includes(status)) {
        // Only the parts that Octokit reads, because a real Response loads all of Node's fetch.
        const text = () => Promise.resolve(body);
        return { url: address, status, headers, body, text, arrayBuffer: text };
      }
      const target = requireOrigin(new URL(location, url));
      await checkRedirect(url, target);
      url = target;
    }
    throw new GitHubError('server', `${origin} redirects without end. Check the host and GITHUB_API_URL.`);
  };
}
