import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findToken } from './index';

let folder: string;
const token = (host: string, env: object = {}) =>
  findToken(host, { PATH: folder, HOME: folder, GH_CONFIG_DIR: folder, ...env });
const installGh = (script: string) => writeFileSync(join(folder, 'gh'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });

beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'issueops-token-'))));
afterEach(() => rmSync(folder, { recursive: true }));

it("keeps github.com's variables apart from an Enterprise Server's", () => {
  const env = { GH_TOKEN: 'first', GITHUB_TOKEN: 'second', GITHUB_ENTERPRISE_TOKEN: 'server' };
  const hosts = ['github.com', 'acme.ghe.com', 'ghe.example'];
  expect(hosts.map((host) => token(host, env))).toEqual(['first', 'first', 'server']);
  expect(token('github.com', { ...env, GH_TOKEN: ' ' })).toBe('second');
  expect(token('ghe.example', { GH_TOKEN: 'first' })).toBeNull();
});

it("uses the job's token in Actions for the runner's own server only", () => {
  const env = { GITHUB_ACTIONS: 'true', GITHUB_SERVER_URL: 'https://ghe.example', GITHUB_TOKEN: 'job' };
  expect([token('ghe.example', env), token('other.example', env)]).toEqual(['job', null]);
});

it('asks gh when no variable is set', () => {
  installGh('echo "$1-$2$3-$4"');
  expect(token('ghe.example')).toBe('auth-token--hostname-ghe.example');
});

it.each(['exit 1', 'exec /bin/sleep 600'])("reads the active account's plain token when gh does `%s`", (script) => {
  installGh(script);
  const lines = ['github.com:', '  users:', '    old:', '      oauth_token: inactive', '  oauth_token: "active"'];
  writeFileSync(join(folder, 'hosts.yml'), `\uFEFF${[...lines, 'ghe.example:', '  oauth_token: x'].join('\r\n')}`);
  expect(token('github.com')).toBe('active');
});
