import { isTurnedOn, parseObject } from '@issueops/records';
import type { Backend, BackendOptions, Environment, ModelBackendName } from './backend';
import { findClaude, runClaude } from './claude-process';

export interface BackendChoice {
  name: ModelBackendName | 'offline';
  because: string;
  /** The client uses Bedrock, Vertex, Foundry or the like, where models have other names. */
  hasProvider?: true;
}

/** The `env` key of one of Claude Code's settings files. Outside the project, the client reads only the user's. */
interface SettingsVariables {
  isUsers: boolean;
  env: Environment;
}

const FIRST_PARTY = 'firstParty';
const PROVIDERS = ['BEDROCK', 'VERTEX', 'FOUNDRY', 'MANTLE', 'ANTHROPIC_AWS', 'ANTHROPIC_GOOGLE_CLOUD'];
const GATEWAY = 'the ANTHROPIC_BASE_URL in its settings';
const NOT_INSTALLED = 'claude is not on PATH';
const OR_CHOOSE_ANOTHER = 'or choose another with --backend or the extract.backend setting.';

async function clientStatus(env: Environment): Promise<{ loggedIn: boolean; apiProvider: string } | null> {
  const program = findClaude(env);
  if (program === null) return null;
  const { stdout } = await runClaude(program, ['auth', 'status'], { env, timeoutMs: 20_000 });
  const { loggedIn, apiProvider } = parseObject(stdout) ?? {};
  return { loggedIn: loggedIn === true, apiProvider: typeof apiProvider === 'string' ? apiProvider : FIRST_PARTY };
}

const providerIn = (env: Environment): string | undefined =>
  PROVIDERS.find((name) => isTurnedOn(env[`CLAUDE_CODE_USE_${name}`]))?.toLowerCase();

function hasGateway({ ANTHROPIC_BASE_URL: address }: Environment): boolean {
  return typeof address === 'string' && !/^\s*(?:https:\/\/api\.anthropic\.com\/?)?\s*$/i.test(address);
}

/** Spends nothing. A terminal does not have the variables of `settings`, whose last file wins. */
export async function chooseBackend(
  wanted: 'auto' | BackendChoice['name'],
  env: Environment,
  settings: SettingsVariables[] = [],
): Promise<BackendChoice> {
  if (wanted === 'offline') return { name: wanted, because: 'it was asked for' };
  const credential = credentialIn(env);
  if (wanted === 'api' || wanted === 'batch') {
    if (!credential) throw noKey(wanted);
    return { name: wanted, because: 'it was asked for' };
  }

  // Only the client can reach another provider, and only it knows of managed settings.
  const client = await clientStatus(env);
  if (client?.loggedIn && client.apiProvider !== FIRST_PARTY)
    return { name: 'claude', because: `Claude Code uses ${client.apiProvider}`, hasProvider: true };
  const named = [env, ...settings.map((file) => file.env)].map(providerIn).find(Boolean);
  const gateway = hasGateway(env) ? undefined : settings.findLast((file) => hasGateway(file.env));
  if (!named && gateway?.isUsers && client?.loggedIn) return { name: 'claude', because: `Claude Code uses ${GATEWAY}` };
  const provider = named ?? (gateway && GATEWAY);
  if (provider || (client && client.apiProvider !== FIRST_PARTY)) {
    const cause = client ? 'claude does not reach it from here' : NOT_INSTALLED;
    const because = `Claude Code is set to use ${provider ?? client?.apiProvider}, and ${cause}`;
    const fix = client
      ? "Run this in a Claude Code session, or export the provider's variables"
      : 'Install Claude Code';
    if (wanted === 'claude') throw new Error(`${because}. ${fix}.`);
    return { name: 'offline', because };
  }

  if (wanted === 'auto' && credential) return { name: 'api', because: `${credential} is set` };
  if (client?.loggedIn)
    return { name: 'claude', because: wanted === 'auto' ? 'claude is logged in' : 'it was asked for' };
  const problem = client ? 'claude is not logged in' : NOT_INSTALLED;
  if (wanted === 'claude') throw noClaude(problem);
  return { name: 'offline', because: `ANTHROPIC_API_KEY is not set and ${problem}` };
}

export async function openBackend(name: ModelBackendName, given: BackendOptions): Promise<Backend> {
  const pollMs = Number(given.env.ISSUEOPS_POLL_MS);
  const options = { ...given, pollMs: given.pollMs ?? (pollMs > 0 ? pollMs : undefined) };
  if (name === 'claude') {
    const program = findClaude(options.env);
    if (program === null) throw noClaude(NOT_INSTALLED);
    return (await import('./claude')).openClaude(program, options);
  }
  if (!credentialIn(options.env)) throw noKey(name);
  if (name === 'api') return (await import('./api')).openApi(options);
  if (!options.ledger) throw new TypeError('The batch back end needs a ledger.');
  return (await import('./batch')).openBatch(options, options.ledger);
}

function credentialIn(env: Environment): string | undefined {
  return ['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN'].find((name) => env[name]?.trim());
}

const noKey = (name: string): Error =>
  new Error(`The ${name} back end needs a key. Set ANTHROPIC_API_KEY, ${OR_CHOOSE_ANOTHER}`);

function noClaude(problem: string): Error {
  const fix = problem === NOT_INSTALLED ? 'Install Claude Code' : 'Run `claude auth login`';
  return new Error(`${problem}. ${fix}, ${OR_CHOOSE_ANOTHER}`);
}
