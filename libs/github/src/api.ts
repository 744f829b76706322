import type { request as octokitRequest } from '@octokit/request';
import type { Octokit } from '@octokit/rest';
import { GitHubError } from './error';
import { noToken, refusal, signInAdvice, type Reply } from './failures';
import { apiUrl, graphqlUrl } from './hosts';
import { octokitFetch } from './octokit-fetch';
import { isFields, unexpectedReply } from './replies';
import type { Repository } from './repository';
import { transferCheck } from './transfers';
import { createTransport, type TransportOptions } from './transport';

export interface ConnectOptions extends TransportOptions {
  repository: Repository;
  token: string | null;
}

export interface Api {
  /** For reads. A briefing cannot afford the whole client, which takes over twice as long to load. */
  request: typeof octokitRequest;
  /** For writes, loaded on first need. */
  rest(): Promise<Octokit['rest']>;
  /** Reads an address that GitHub gave. */
  get(url: string, etag?: string | null): Promise<Reply>;
  graphql(query: string, variables?: object): Promise<Reply>;
  /** The reply if it has one of these statuses; otherwise throws the reason. */
  expect(request: Promise<Reply>, ...statuses: number[]): Promise<Reply>;
  requireToken(): void;
}

const USER_AGENT = 'issueops';

const ignore = () => undefined;
const isWebAddress = (url: string): boolean => /^https?:\/\//.test(url) && URL.canParse(url);

/** Octokit on our own transport, with its failures turned into GitHubErrors. */
export async function openApi(options: ConnectOptions): Promise<Api> {
  const { repository, token, env } = options;
  const { host, owner, name } = repository;
  const baseUrl = apiUrl(host, env);
  if (!isWebAddress(baseUrl)) {
    throw new GitHubError('invalid', 'GITHUB_API_URL is not a URL. Set it like https://HOST/api/v3, or unset it.');
  }
  if (token && /[^!-~]/.test(token)) {
    throw new GitHubError('bad-token', `The token for ${host} has a stray character in it. ${signInAdvice(host)}`);
  }

  const checkRedirect = transferCheck(
    async () => (await api.expect(api.request('GET /repos/{owner}/{repo}', { owner, repo: name }), 200)).data,
    async (url) => (await api.expect(api.get(url), 200)).data,
  );
  const log = { debug: ignore, info: ignore, warn: ignore, error: ignore };
  const fetchAt = (url: string) => octokitFetch(new URL(url).origin, createTransport(options), checkRedirect);
  // Octokit's own parser looks through every reply for big integers, at several times the cost of JSON.parse.
  const shared = { baseUrl, request: { log, fetch: fetchAt(baseUrl), parseSuccessResponseBody: false } };
  const request = (await import('@octokit/request')).request.defaults({
    ...shared,
    headers: { 'user-agent': USER_AGENT, ...(token && { authorization: authorization(token) }) },
  });
  let client: Promise<Octokit['rest']> | undefined;

  const api: Api = {
    request,
    rest: () =>
      (client ??= import('@octokit/rest').then(
        ({ Octokit }) => new Octokit({ ...shared, auth: token || undefined, userAgent: USER_AGENT, log }).rest,
      )),
    get: (url, etag) => request({ method: 'GET', url: withoutPlaceholders(url), headers: ifChanged(etag) }),
    graphql(query, variables) {
      const url = graphqlUrl(host, env);
      if (!isWebAddress(url)) {
        throw new GitHubError(
          'invalid',
          'GITHUB_GRAPHQL_URL is not a URL. Set it like https://HOST/api/graphql, or unset it.',
        );
      }
      return request({ method: 'POST', url, query, variables, request: { fetch: fetchAt(url) } });
    },
    async expect(sent, ...statuses) {
      const reply = await sent.catch(replyIn);
      if (statuses.includes(reply.status)) return reply;
      throw reply.status < 400 ? unexpectedReply(reply.status) : refusal(reply, { host, hasToken: Boolean(token) });
    },
    requireToken() {
      if (!token) throw noToken(host);
    },
  };
  return api;
}

/** GitHub takes a JSON web token only as a bearer. */
function authorization(token: string): string {
  return `${token.split('.').length === 3 ? 'bearer' : 'token'} ${token}`;
}

export function ifChanged(etag?: string | null): Record<string, string> {
  return etag ? { 'if-none-match': etag } : {};
}

/** Octokit would take `:name` and `{name}` in a query for placeholders. */
function withoutPlaceholders(url: string): string {
  return url.replace(/\?.*/, (query) => query.replace(/[:{}]/g, encodeURIComponent));
}

/** Octokit throws for a 304 and for error statuses, and wraps whatever the transport throws. */
function replyIn(error: unknown): Reply {
  const { cause, response } = error as { cause?: unknown; response?: Reply };
  if (cause instanceof GitHubError) throw cause;
  if (!isFields(response)) throw unexpectedReply();
  return response;
}
