import type { Octokit } from '@octokit/rest';
import { GitHubError } from './error';
import { classifyFailure, noToken, signInAdvice } from './failures';
import { apiUrl, graphqlUrl } from './hosts';
import type { RateLimit } from './model';
import { octokitFetch } from './octokit-fetch';
import { unexpectedReply, type Reply } from './replies';
import { byName } from './pages';
import type { Repository } from './repository';
import { transferCheck } from './transfers';
import { createTransport, type TransportOptions } from './transport';

export interface ConnectOptions extends TransportOptions {
  repository: Repository;
  token: string | null;
}

export interface Client extends Pick<Octokit, 'rest' | 'paginate'> {
  /** Reads a URL of this repository that GitHub gave. With an ETag, the reply may be a 304. */
  get: (url: string, etag?: string | null) => Promise<Reply>;
  clockOffset: () => number;
  rateLimits: () => RateLimit[];
  /** The whole reply. Octokit's own `graphql` throws on any error, even when the data that we need is there. */
  graphql: (query: string, variables?: object) => Promise<Reply>;
}

const SUCCESS_STATUS: Record<string, number> = { GET: 200, POST: 201, PATCH: 200, DELETE: 204 };

const ignore = () => undefined;

/** Octokit on our own transport. Every failure is a GitHubError. */
export async function createClient(options: ConnectOptions): Promise<Client> {
  const { repository, token, env } = options;
  const { host, owner, name } = repository;
  const baseUrl = apiUrl(host, env);
  if (token && /[^!-~]/.test(token)) {
    throw new GitHubError('bad-token', `The token for ${host} has a stray character in it. ${signInAdvice(host)}`);
  }

  // A transfer leads to another repository's id, which must not be replaced by this one's name.
  const checkRedirect = transferCheck(`${baseUrl}/repos/${owner}/${name}`, (url) =>
    octokit.request({ method: 'GET', url: escapePlaceholders(url), request: { fetch: fetchAsGiven } }),
  );
  const fetchFor = (url: string) => octokitFetch(new URL(url).origin, createTransport(options), checkRedirect);
  const fetchAsGiven = fetchFor(baseUrl);
  const fetch: typeof fetchAsGiven = (url, request) => fetchAsGiven(byName(url, baseUrl, repository), request);
  const log = { debug: ignore, info: ignore, warn: ignore, error: ignore };
  const { Octokit } = await import('@octokit/rest');
  const octokit = new Octokit({
    baseUrl,
    auth: token,
    userAgent: 'issueops',
    log,
    // Octokit's parser scans every reply for big integers, which costs a briefing about 10 ms more than JSON.parse.
    request: { log, fetch, parseSuccessResponseBody: false },
  });

  let clockOffset = 0;
  const rateLimits = new Map<'rest' | 'graphql', RateLimit>();
  octokit.hook.wrap('request', async (send, request) => {
    if (!token && request.method !== 'GET') throw noToken(host);
    const reply = await Promise.resolve(send(request)).catch(replyFromError);
    clockOffset = Date.parse(reply.headers.date ?? '') - Date.now() || 0;
    const isGraphql = Boolean(request.query);
    const rateLimit = rateLimitOf(reply);
    if (rateLimit) rateLimits.set(isGraphql ? 'graphql' : 'rest', rateLimit);
    if (reply.status >= 400) throw classifyFailure(reply, { host, hasToken: Boolean(token), method: request.method });
    if (reply.status === 304 && request.headers['if-none-match']) return reply;
    if (reply.status !== (isGraphql ? 200 : SUCCESS_STATUS[request.method])) throw unexpectedReply(reply.status);
    return reply.status === 204 ? reply : { ...reply, data: parseJson(String(reply.data)) };
  });

  return {
    rest: octokit.rest,
    paginate: octokit.paginate,
    get: (url, etag) =>
      octokit.request({ method: 'GET', url: escapePlaceholders(url), headers: { 'if-none-match': etag || undefined } }),
    clockOffset: () => clockOffset,
    rateLimits: () => [...rateLimits.values()],
    graphql(query, variables) {
      const url = graphqlUrl(host, env);
      return octokit.request({ method: 'POST', url, query, variables, request: { fetch: fetchFor(url) } });
    },
  };
}

/** Where a proxy passes on only what remains, a user's usual limit is assumed. */
function rateLimitOf({ headers }: Reply): RateLimit | null {
  const header = (name: string): number => Number.parseInt(String(headers[`x-ratelimit-${name}`]));
  const reset = new Date(header('reset') * 1000).getTime() || Date.now() + 3600_000;
  if (Number.isNaN(header('remaining'))) return null;
  return { remaining: header('remaining'), limit: header('limit') || 5000, resetAt: new Date(reset).toISOString() };
}

/** Accepts only an object or an array, since `paginate` would take anything empty for an empty list. */
function parseJson(text: string): object {
  try {
    const value: unknown = JSON.parse(text);
    if (value && typeof value === 'object') return value;
  } catch {
    // Reported below.
  }
  throw unexpectedReply();
}

/** Octokit would take `:name` and `{name}` in a query string for placeholders. */
function escapePlaceholders(url: string): string {
  return url.replace(/\?.*/, (query) => query.replace(/[:{}]/g, encodeURIComponent));
}

/** Octokit throws for a 304 and for error statuses, and wraps whatever the transport throws. */
function replyFromError(error: unknown): Reply {
  const { cause, response } = error as { cause?: unknown; response?: Reply };
  if (cause instanceof GitHubError) throw cause;
  if (!response) throw unexpectedReply();
  return response;
}
