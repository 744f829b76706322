import { join } from 'node:path';
import { type Checkout, createSandbox, type Sandbox } from '@issueops/rig';
import { at } from '@issueops/scene';
import { parseSource } from './marketplace-source';
import { findOrigin } from './origin';

const DIST = 'apps/plugin/dist';
const UNKNOWN = { marketplace: null, action: null };
const ON_GITHUB = { name: 'issueops', source: { source: 'github', repo: 'tools/memory' } };

let sandbox: Sandbox;
let repo: Checkout;
beforeEach(() => {
  sandbox = createSandbox();
  repo = sandbox.repo();
});
afterEach(() => sandbox.dispose());

function publish(clone: Checkout): string {
  clone.write('action.yml', 'name: issueops\n');
  clone.write(`${DIST}/cli.js`, '');
  const commit = clone.commit('Publish');
  clone.git('update-ref', 'refs/remotes/origin/main', commit);
  return commit;
}

function cloneOf(remote: string | null): { clone: Checkout; commit: string; dist: string } {
  const clone = sandbox.repo({ name: 'memory', remote });
  return { clone, commit: publish(clone), dist: join(clone.path, DIST) };
}

/** Writes what the client does on an install, and returns where the plugin's bundles would be. */
function install(name: string, source: object, installLocation: string): string {
  const folder = join(repo.home, '.claude/plugins');
  repo.write(join(folder, 'known_marketplaces.json'), JSON.stringify({ [name]: { source, installLocation } }));
  const plugins = { [`issueops@${name}`]: [{ scope: 'user' }] };
  repo.write(join(folder, 'installed_plugins.json'), JSON.stringify({ version: 2, plugins }));
  return join(folder, 'cache', name, 'issueops/1.0.0/dist');
}

describe('a CLI that runs from a clone', () => {
  it.each([
    'https://github.com/tools/memory.git',
    'git@github.com:tools/memory.git',
    'ssh://git@github.com/tools/memory',
  ])('gives the newest pushed commit of %s, whatever GH_REPO says', (remote) => {
    const { clone, commit, dist } = cloneOf(remote);
    clone.commit('Not pushed');
    const origin = findOrigin(at(repo, { GH_REPO: 'acme/other' }), dist);
    expect(origin).toEqual({ marketplace: ON_GITHUB, action: `tools/memory@${commit}` });
  });

  it.each([
    null,
    '/srv/git/memory.git',
    'tools/memory',
    'file:///srv/tools/memory',
    'https://ana:secret@github.com/tools/memory.git',
    'https://secret@github.com/tools/memory.git',
    'git@github.com-work:tools/memory.git',
    'http://localhost:3000/tools/memory.git',
  ])('has no address if its remote is %s', (remote) => {
    expect(findOrigin(at(repo), cloneOf(remote).dist)).toEqual(UNKNOWN);
  });

  it('has a marketplace but no Action on another host than the project', () => {
    const url = 'https://gitlab.com/tools/memory.git';
    const marketplace = { name: 'issueops', source: { source: 'git', url } };
    expect(findOrigin(at(repo), cloneOf(url).dist)).toEqual({ marketplace, action: null });
  });

  it("never takes the user's own repository for the Action's", () => {
    publish(repo);
    for (const folder of ['.', 'vendor/issueops', 'node_modules/issueops'])
      expect(findOrigin(at(repo), join(repo.path, folder, DIST))).toEqual(UNKNOWN);
    expect(findOrigin(at(repo), cloneOf('https://github.com/ACME/shop').dist).action).toBeNull();
  });

  it('is not a folder that merely lies inside some repository', () => {
    const { clone } = cloneOf('https://github.com/ana/dotfiles.git');
    clone.write(`lib/issueops/${DIST}/cli.js`, '');
    expect(findOrigin(at(repo), join(clone.path, 'lib/issueops', DIST))).toEqual(UNKNOWN);
  });
});

describe('a CLI that runs from a package', () => {
  it('gives the commit that npm recorded', () => {
    const commit = 'a1'.repeat(20);
    const packages = { 'node_modules/issueops': { resolved: `git+ssh://git@github.com/tools/memory.git#${commit}` } };
    repo.write('node_modules/.package-lock.json', JSON.stringify({ packages }));
    const origin = findOrigin(at(repo), join(repo.path, 'node_modules/issueops', DIST));
    expect(origin).toEqual({ marketplace: ON_GITHUB, action: `tools/memory@${commit}` });
  });

  it('asks the installed plugin if npm recorded nothing', () => {
    const dist = join(sandbox.root, 'global/node_modules/issueops', DIST);
    expect(findOrigin(at(repo), dist)).toEqual(UNKNOWN);
    const { clone, commit } = cloneOf('https://github.com/tools/memory.git');
    install('issueops', ON_GITHUB.source, clone.path);
    expect(findOrigin(at(repo), dist)).toEqual({ marketplace: ON_GITHUB, action: `tools/memory@${commit}` });
  });
});

describe('the installed plugin', () => {
  it('gives the ref that its marketplace is pinned to', () => {
    const source = { ...ON_GITHUB.source, ref: 'v1' };
    const dist = install('issueops', source, cloneOf(null).clone.path);
    expect(findOrigin(at(repo), dist)).toEqual({
      marketplace: { name: 'issueops', source },
      action: 'tools/memory@v1',
    });
  });

  it("has no Action if it came through a company's list of plugins", () => {
    const source = { source: 'github', repo: 'acme/plugins', ref: 'main' };
    const dist = install('acme', source, sandbox.repo({ name: 'plugins' }).path);
    expect(findOrigin(at(repo), dist)).toEqual({ marketplace: { name: 'acme', source }, action: null });
  });

  it('has no address if its marketplace is a folder with no remote, or a URL with a password', () => {
    const { path } = cloneOf(null).clone;
    const url = 'https://ana:secret@github.com/tools/memory.git';
    expect(findOrigin(at(repo), install('issueops', { source: 'directory', path }, path))).toEqual(UNKNOWN);
    expect(findOrigin(at(repo), install('issueops', { source: 'git', url }, path))).toEqual(UNKNOWN);
  });
});

it.each([
  ['tools/memory@v1', { ...ON_GITHUB.source, ref: 'v1' }],
  ['https://github.com/tools/memory/#release/1', { ...ON_GITHUB.source, ref: 'release/1' }],
  ['git@git.acme.com:team/tools/memory.git', { source: 'git', url: 'git@git.acme.com:team/tools/memory.git' }],
  ...['', './memory', '../tools/memory', '~/memory', 'C:\\tools\\memory', 'https://acme.com/m.git?token=1', 'a/b#'].map(
    (text): [string, null] => [text, null],
  ),
])('reads the marketplace "%s" as %j', (text, source) => {
  expect(parseSource(text)).toEqual(source);
});
