import { firstVariable, type Env } from './environment';
import { ghLogins } from './gh-logins';
import { hostIn, isCloudHost } from './hosts';
import { programOutput } from './program-output';
import { normalizeHost } from './repository';

/** A locked keyring can keep gh waiting forever. */
const GH_TIMEOUT_MS = 1500;

/** The token that gh would use for this host. */
export function findToken(host: string, env: Env): string | null {
  const name = normalizeHost(host);
  return firstVariable(env, ...tokenVariables(name, env)) ?? askGh(name, env) ?? ghLogins(env).get(name) ?? null;
}

function tokenVariables(host: string, env: Env): string[] {
  const cloud = ['GH_TOKEN', 'GITHUB_TOKEN'];
  if (isCloudHost(host)) return cloud;
  const runsOnHost = env.GITHUB_ACTIONS === 'true' && hostIn(env, 'GITHUB_SERVER_URL') === host;
  return ['GH_ENTERPRISE_TOKEN', 'GITHUB_ENTERPRISE_TOKEN', ...(runsOnHost ? cloud : [])];
}

function askGh(host: string, env: Env): string | null {
  const token = programOutput('gh', ['auth', 'token', '--hostname', host], { env, timeout: GH_TIMEOUT_MS })?.trim();
  return token && !/\s/.test(token) ? token : null;
}
