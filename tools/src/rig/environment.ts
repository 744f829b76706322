import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

export type Env = Record<string, string>;
/** `undefined` removes a variable. */
export type EnvChanges = Record<string, string | undefined>;

/** Linked one by one, because a system folder on PATH could hold a real `gh`. */
const TOOLS = `npm npx git sh bash env ps awk basename cat chmod cmp cp cut date diff dirname echo expr false find
  getconf grep gzip head id kill ln ls mkdir mktemp mv od printf pwd readlink realpath rm rmdir sed seq sleep sort stat
  tail tar tee test timeout touch tr true uname uniq wc which whoami xargs`.split(/\s+/);

/** Finds a closed port by binding and releasing it. It is below the ephemeral range, which our fake servers use. */
const FIND_CLOSED_PORT = `
  const server = require('node:net').createServer();
  const attempt = () => server.listen(20000 + Math.floor(Math.random() * 10000), '127.0.0.1');
  server.on('error', (error) => { if (error.code !== 'EADDRINUSE') throw error; attempt(); });
  server.on('listening', () => { process.stdout.write(String(server.address().port)); server.close(); });
  attempt();`;

let closedPort: string | undefined;

export function withChanges(env: Env, changes: EnvChanges = {}): Env {
  const entries = Object.entries({ ...env, ...changes });
  return Object.fromEntries(entries.filter((entry): entry is [string, string] => entry[1] !== undefined));
}

/** Creates `bin`, `home` and `tmp` under `root`. Nothing of the caller's environment is passed on. */
export function createEnvironment(root: string): Env {
  const [bin, home, tmp] = [join(root, 'bin'), join(root, 'home'), join(root, 'tmp')];
  for (const folder of [bin, home, tmp]) mkdirSync(folder);
  linkTools(bin);
  closedPort ??= execFileSync(process.execPath, ['-e', FIND_CLOSED_PORT], { env: { HOME: home }, encoding: 'utf8' });
  return {
    PATH: bin,
    HOME: home,
    TMPDIR: tmp,
    CLAUDE_CODE_TMPDIR: tmp,
    SHELL: join(bin, 'bash'),
    LANG: 'C.UTF-8',
    TZ: 'UTC',
    GIT_AUTHOR_NAME: 'Dev',
    GIT_AUTHOR_EMAIL: 'dev@example.com',
    GIT_COMMITTER_NAME: 'Dev',
    GIT_COMMITTER_EMAIL: 'dev@example.com',
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_TERMINAL_PROMPT: '0',
    GIT_CEILING_DIRECTORIES: root,
    // Remotes name github.com over https or ssh, and git must not go there.
    GIT_ALLOW_PROTOCOL: 'file:http',
    GITHUB_API_URL: `http://127.0.0.1:${closedPort}`,
    ANTHROPIC_BASE_URL: `http://127.0.0.1:${closedPort}`,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    DISABLE_AUTOUPDATER: '1',
    npm_config_update_notifier: 'false',
  };
}

function linkTools(bin: string): void {
  const folders = [dirname(process.execPath), ...(process.env.PATH ?? '').split(delimiter), '/usr/bin', '/bin'];
  for (const tool of TOOLS) {
    const found = folders.map((folder) => join(folder, tool)).find((path) => path.startsWith('/') && existsSync(path));
    if (found) symlinkSync(found, join(bin, tool));
  }
  // `exec -a` puts the sandbox's path in the process list, so that `settled` sees async hooks that outlive the client.
  const script = `#!${join(bin, 'bash')}\nexec -a "$0" '${process.execPath}' "$@"\n`;
  writeFileSync(join(bin, 'node'), script, { mode: 0o755 });
}
