import { GitHubError } from './error';
import type { HttpReply, HttpRequest, Transport } from './transport';

/** The part of a fetch Response that Octokit reads. */
interface FetchReply extends Omit<HttpReply, 'text'> {
  url: string;
  /** Octokit hands this on as the data of a success. */
  body: unknown;
  text(): Promise<string>;
  arrayBuffer(): Promise<ArrayBuffer>;
}

const MAX_REDIRECTS = 3;

/** What is not JSON stays text, which every reader of a reply refuses. */
function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/**
 * A fetch that speaks to one origin only, so that no redirect or Link header can carry the token elsewhere.
 * A redirected write keeps its method and body, where the standard fetch would turn it into a read.
 */
export function octokitFetch(
  origin: string,
  transport: Transport,
  checkRedirect: (from: URL, to: URL) => Promise<void>,
): (address: string, request: HttpRequest) => Promise<FetchReply> {
  function onOrigin(url: URL): URL {
    if (url.origin === origin) return url;
    throw new GitHubError(
      'server',
      `${origin} pointed to ${url.origin}, which is not sent the token. If the API is there, set GITHUB_API_URL to it.`,
    );
  }

  return async (address, request) => {
    const redirects = request.method === 'GET' ? [301, 302, 307, 308] : [301, 307, 308];
    let url = onOrigin(new URL(address));
    for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
      const reply = await transport(url, request);
      const location = reply.headers.get('location');
      if (!location || !redirects.includes(reply.status)) {
        return {
          ...reply,
          url: url.href,
          body: parsed(reply.text),
          text: () => Promise.resolve(reply.text),
          // Octokit asks for bytes only when the reply is not JSON, and such a reply is refused.
          arrayBuffer: () => Promise.resolve(new ArrayBuffer(0)),
        };
      }
      const target = onOrigin(new URL(location, url));
      await checkRedirect(url, target);
      url = target;
    }
    throw new GitHubError('server', `${origin} redirects without end. Check the host and GITHUB_API_URL.`);
  };
}
