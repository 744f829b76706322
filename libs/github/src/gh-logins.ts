import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '@issueops/records';
import { firstVariable, type Env } from './environment';
import { normalizeHost } from './repository';

/**
 * The hosts in gh's `hosts.yml`, each with its token if that is stored in plain text.
 * gh always writes the same layout, so we read it by lines and hooks need not load a YAML parser.
 */
export function ghLogins(env: Env): Map<string, string | null> {
  const logins = new Map<string, string | null>();
  let host: string | null = null;
  let hostIndent: number | null = null;
  for (const line of readHostsFile(env).split('\n')) {
    const [key = '', value = ''] = line.trim().split(/\s+/);
    if (!key.endsWith(':') || key.startsWith('#')) continue;
    const name = unquote(key.slice(0, -1));
    const indent = line.search(/\S/);
    if (indent === 0) {
      host = normalizeHost(name);
      hostIndent = null;
      logins.set(host, null);
    } else if (host) {
      // Tokens that are indented further belong to inactive accounts.
      hostIndent ??= indent;
      if (indent === hostIndent && name === 'oauth_token') logins.set(host, unquote(value) || null);
    }
  }
  return logins;
}

function unquote(text: string): string {
  return text.replace(/^(["'])(.*)\1$/, '$2');
}

function readHostsFile(env: Env): string {
  const folder = configFolder(env);
  try {
    return folder ? decodeText(readFileSync(join(folder, 'hosts.yml'))) : '';
  } catch {
    // gh is optional.
    return '';
  }
}

function configFolder(env: Env): string | null {
  if (env.GH_CONFIG_DIR) return env.GH_CONFIG_DIR;
  if (env.XDG_CONFIG_HOME) return join(env.XDG_CONFIG_HOME, 'gh');
  const appData = process.platform === 'win32' && firstVariable(env, 'AppData', 'APPDATA');
  if (appData) return join(appData, 'GitHub CLI');
  const home = firstVariable(env, 'HOME', 'USERPROFILE');
  return home && join(home, '.config', 'gh');
}
