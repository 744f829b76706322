import { firstVariable, type Environment } from './environment';
import { normalHost } from './repository';

/** Run by GitHub itself, unlike an Enterprise Server. */
export function isCloudHost(host: string): boolean {
  return host === 'github.com' || host.endsWith('.ghe.com');
}

/** The host in a variable, which may hold a bare host or a URL. */
export function hostIn(env: Environment, variable: 'GH_HOST' | 'GITHUB_SERVER_URL'): string | null {
  const value = firstVariable(env, variable);
  return value && normalHost(value.replace(/^https?:\/\//i, '').split('/')[0] ?? '');
}

export function apiUrl(host: string, env: Environment): string {
  const override = firstVariable(env, 'GITHUB_API_URL')?.replace(/\/$/, '');
  const runner = hostIn(env, 'GITHUB_SERVER_URL');
  // Actions always sets the variable, for its own host, which must not be sent another host's token.
  const onlyForRunner = runner !== null && override === standardApiUrl(runner);
  return override && !onlyForRunner ? override : standardApiUrl(host);
}

/** Beside the REST API, unless GITHUB_GRAPHQL_URL says otherwise. The address that Actions sets says nothing new. */
export function graphqlUrl(host: string, env: Environment): string {
  const beside = (api: string): string => `${api.replace(/\/v3$/, '')}/graphql`;
  const override = firstVariable(env, 'GITHUB_GRAPHQL_URL')?.replace(/\/$/, '');
  const runner = hostIn(env, 'GITHUB_SERVER_URL');
  const onlyForRunner = runner !== null && override === beside(standardApiUrl(runner));
  return override && !onlyForRunner ? override : beside(apiUrl(host, env));
}

function standardApiUrl(host: string): string {
  return isCloudHost(host) ? `https://api.${host}` : `https://${host}/api/v3`;
}
