import { firstVariable, type Env } from './environment';
import { GitHubError } from './error';
import { normalizeHost } from './repository';

/** Run by GitHub itself, unlike an Enterprise Server. */
export function isCloudHost(host: string): boolean {
  return host === 'github.com' || host.endsWith('.ghe.com');
}

/** The host in a variable, which may hold a bare host or a URL. */
export function hostIn(env: Env, variable: 'GH_HOST' | 'GITHUB_SERVER_URL'): string | null {
  const value = firstVariable(env, variable);
  return value && normalizeHost(value.replace(/^https?:\/\//i, '').split('/')[0] ?? '');
}

export function apiUrl(host: string, env: Env): string {
  const url = urlOverride(env, 'GITHUB_API_URL', standardApiUrl) ?? standardApiUrl(host);
  return requireUrl(url, 'GITHUB_API_URL', 'https://HOST/api/v3');
}

/** Next to the REST API, unless GITHUB_GRAPHQL_URL is set. */
export function graphqlUrl(host: string, env: Env): string {
  const nextTo = (api: string): string => `${api.replace(/\/v3$/, '')}/graphql`;
  const override = urlOverride(env, 'GITHUB_GRAPHQL_URL', (runner) => nextTo(standardApiUrl(runner)));
  return requireUrl(override ?? nextTo(apiUrl(host, env)), 'GITHUB_GRAPHQL_URL', 'https://HOST/api/graphql');
}

/** Actions always sets the variable to its own host's URL. That is ignored, so it never gets another host's token. */
function urlOverride(env: Env, variable: string, standardUrl: (host: string) => string): string | null {
  const url = firstVariable(env, variable)?.replace(/\/$/, '');
  const runner = hostIn(env, 'GITHUB_SERVER_URL');
  return !url || (runner !== null && url === standardUrl(runner)) ? null : url;
}

function requireUrl(url: string, variable: string, example: string): string {
  if (/^https?:\/\//.test(url) && URL.canParse(url)) return url;
  throw new GitHubError('invalid', `${variable} is not a URL. Set it like ${example}, or unset it.`);
}

function standardApiUrl(host: string): string {
  return isCloudHost(host) ? `https://api.${host}` : `https://${host}/api/v3`;
}
