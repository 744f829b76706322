import type { Backend, BackendOptions, Environment, ModelBackendName } from './backend';
import { findClaude, isLoggedIn } from './claude-process';

/** The message says how to make it available. */
export class BackendUnavailableError extends Error {
  override readonly name = 'BackendUnavailableError';
}

export interface BackendChoice {
  name: ModelBackendName | 'offline';
  because: string;
}

const NOT_INSTALLED = 'claude is not on PATH';
const OR_CHOOSE_ANOTHER = 'or choose another with --backend or the extract.backend setting.';

/** Spends nothing. */
export async function chooseBackend(wanted: 'auto' | BackendChoice['name'], env: Environment): Promise<BackendChoice> {
  if (wanted === 'offline') return { name: wanted, because: 'it was asked for' };
  const credential = credentialIn(env);
  if (wanted === 'api' || wanted === 'batch') {
    if (!credential) throw noKey(wanted);
    return { name: wanted, because: 'it was asked for' };
  }
  if (wanted === 'auto' && credential) return { name: 'api', because: `${credential} is set` };

  const program = findClaude(env);
  if (program !== null && (await isLoggedIn(program, env)))
    return { name: 'claude', because: wanted === 'auto' ? 'claude is logged in' : 'it was asked for' };
  const problem = program === null ? NOT_INSTALLED : 'claude is not logged in';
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
  new BackendUnavailableError(`The ${name} back end needs a key. Set ANTHROPIC_API_KEY, ${OR_CHOOSE_ANOTHER}`);

function noClaude(problem: string): Error {
  const fix = problem === NOT_INSTALLED ? 'Install Claude Code' : 'Run `claude auth login`';
  return new BackendUnavailableError(`${problem}. ${fix}, ${OR_CHOOSE_ANOTHER}`);
}
