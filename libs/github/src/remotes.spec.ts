import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { findRemotes, repositoryName } from './index';

let cwd: string;
const environment = () => ({ PATH: process.env.PATH, HOME: cwd, GIT_CONFIG_NOSYSTEM: '1' });
const git = (...args: string[]) => execFileSync('git', args, { cwd, env: environment(), stdio: 'ignore' });
const remote = (name: string, url: string) => git('remote', 'add', name, url);

function write(path: string, content: string) {
  mkdirSync(dirname(join(cwd, path)), { recursive: true });
  writeFileSync(join(cwd, path), content);
}

function found(env: object = {}) {
  const { base, all } = findRemotes({ cwd, env: { ...environment(), ...env } });
  return { base: base && repositoryName(base), all: all.map(repositoryName) };
}

beforeEach(() => {
  cwd = mkdtempSync(join(tmpdir(), 'issueops remotes é-'));
  git('init');
});
afterEach(() => rmSync(cwd, { recursive: true }));

it('finds nothing without a GitHub remote, a repository or git', () => {
  remote('origin', 'git@gitlab.example:acme/shop.git');
  remote('disk', '../acme/shop');
  const nothing = { base: null, all: [] };
  expect(found()).toEqual(nothing);
  expect(found({ PATH: cwd })).toEqual(nothing);
  rmSync(join(cwd, '.git'), { recursive: true });
  expect(found()).toEqual(nothing);
});

it('orders remotes as gh does, so a fork targets its upstream', () => {
  remote('zed', 'https://github.com/zed/shop');
  remote('a.b', 'ssh://git@ssh.github.com:443/ab/shop.git');
  remote('origin', 'git@github.com:bob/shop.git');
  remote('upstream', 'https://github.com/acme/shop.git');
  remote('again', 'https://github.com/Acme/Shop');
  expect(found()).toEqual({ base: 'acme/shop', all: ['acme/shop', 'bob/shop', 'ab/shop', 'zed/shop'] });
});

it("obeys gh's default repository, and GH_REPO above that", () => {
  remote('origin', 'git@github.com:bob/shop.git');
  remote('upstream', 'https://github.com/acme/shop.git');
  git('config', 'remote.origin.gh-resolved', 'base');
  expect(found().base).toBe('bob/shop');
  git('config', 'remote.origin.gh-resolved', 'acme/planning');
  expect(found().base).toBe('acme/planning');
  expect(found({ GH_REPO: 'x/y' }).base).toBe('x/y');
  expect(found({ GH_REPO: 'x/y', GH_HOST: 'ghe.example' }).base).toBe('ghe.example/x/y');
  expect(() => found({ GH_REPO: 'shop' })).toThrow(/GH_REPO.*owner\/name/);
});

it("takes a cloud session's git proxy for the repository on GitHub, never for a host", () => {
  remote('origin', 'http://local_proxy@127.0.0.1:41234/git/acme/shop');
  expect(found().base).toBe('acme/shop');
  write('.config/gh/hosts.yml', '127.0.0.1:41234:\n    user: bob\n');
  expect(found().base).toBe('acme/shop');
  expect(found({ GH_HOST: 'ghe.example' }).base).toBe('ghe.example/acme/shop');
});

it.each([
  'http://127.0.0.1:3000/git/acme/shop',
  'http://ana@127.0.0.1:3000/git/acme/shop',
  'http://local_proxy@127.0.0.1:3000/acme/shop',
  'http://local_proxy@127.0.0.1:3000/git/group/acme/shop',
  'http://local_proxy@127.0.0.1.example:3000/git/acme/shop',
])('takes %s for no GitHub', (url) => {
  remote('origin', url);
  expect(found().base).toBeNull();
});

it('says when the repository was assumed from a remote other than origin', () => {
  const assumedFrom = (env = {}) => findRemotes({ cwd, env: { ...environment(), ...env } }).assumedFrom;
  remote('origin', 'git@github.com:bob/shop.git');
  remote('github', 'https://github.com/Bob/shop');
  expect(assumedFrom()).toBeUndefined();
  remote('upstream', 'https://github.com/acme/shop.git');
  expect([assumedFrom(), assumedFrom({ GH_REPO: 'acme/shop' })]).toEqual(['upstream', undefined]);
  git('config', 'remote.upstream.gh-resolved', 'base');
  expect(assumedFrom()).toBeUndefined();
});

it('applies the longest insteadOf, unless it leads away from GitHub', () => {
  remote('origin', 'gh:work/shop');
  remote('other', 'https://github.com/bob/shop');
  git('config', 'url.https://github.com/.insteadOf', 'gh:');
  git('config', 'url.git@github.com:acme/.insteadOf', 'gh:work/');
  git('config', 'url./srv/mirror/.insteadOf', 'https://github.com/');
  expect(found().all).toEqual(['acme/shop', 'bob/shop']);
});

it('accepts an Enterprise host only if a variable or a gh login names it', () => {
  remote('origin', 'git@ghe.example:acme/shop.git');
  expect(found().base).toBeNull();
  expect(found({ GH_HOST: 'GHE.example:8443' }).base).toBe('ghe.example:8443/acme/shop');
  expect(found({ GITHUB_SERVER_URL: 'https://ghe.example' }).base).toBe('ghe.example/acme/shop');
  write('.config/gh/hosts.yml', 'ghe.example:\n    user: bob\n');
  expect(found().base).toBe('ghe.example/acme/shop');
  remote('upstream', 'https://acme.ghe.com/acme/shop');
  expect(found().base).toBe('acme.ghe.com/acme/shop');
  expect(found({ GH_HOST: 'ghe.example' }).base).toBe('ghe.example/acme/shop');
});

const withSsh = spawnSync('ssh', ['-V'], { env: { PATH: process.env.PATH } }).error ? it.skip : it;
withSsh('resolves an ssh alias', () => {
  remote('origin', 'work:acme/shop.git');
  write('.ssh/config', 'Host work\n  HostName github.com\n');
  expect(found().base).toBe('acme/shop');
});
