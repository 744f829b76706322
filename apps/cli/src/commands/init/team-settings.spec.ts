import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { type Checkout, createSandbox, type Sandbox } from '@issueops/rig';
import { at } from '@issueops/scene';
import { initRules } from './init-rules';
import { isEnabledForTeam, planTeamSettings } from './team-settings';

const FILE = '.claude/settings.json';
const MARKETPLACE = { issueops: { source: { source: 'github', repo: 'tools/memory' } } };
const OURS = { extraKnownMarketplaces: MARKETPLACE, enabledPlugins: { 'issueops@issueops': true } };

let sandbox: Sandbox;
let repo: Checkout;
beforeEach(() => {
  sandbox = createSandbox();
  repo = sandbox.repo();
});
afterEach(() => sandbox.dispose());

const read = (): string => readFileSync(join(repo.path, FILE), 'utf8');
const enable = (): void => planTeamSettings(at(repo), 'tools/memory').save();

it('writes a new file, and changes nothing the second time', () => {
  expect(isEnabledForTeam(repo.path)).toBe(false);
  enable();
  expect(read()).toBe(`${JSON.stringify(OURS, null, 2)}\n`);
  expect(isEnabledForTeam(repo.path)).toBe(true);
  expect(planTeamSettings(at(repo), 'tools/memory').file.outcome).toBe('unchanged');
  expect(planTeamSettings(at(repo)).file.outcome).toBe('unchanged');
});

it.each<[string, (value: object) => string]>([
  ['four spaces', (value) => `${JSON.stringify(value, null, 4)}\n`],
  ['tabs and no last line end', (value) => JSON.stringify(value, null, '\t')],
  ['a BOM and CRLF', (value) => `\uFEFF${JSON.stringify(value, null, 2)}\n`.replaceAll('\n', '\r\n')],
  ['one line', (value) => JSON.stringify(value)],
])('keeps the style of a file with %s', (_, format) => {
  const theirs = { enabledPlugins: { 'lint@acme': true }, extraKnownMarketplaces: {}, model: 'é' };
  chmodSync(repo.write(FILE, format(theirs)), 0o640);
  enable();
  const enabledPlugins = { ...theirs.enabledPlugins, ...OURS.enabledPlugins };
  expect(read()).toBe(format({ ...theirs, ...OURS, enabledPlugins }));
  expect(statSync(join(repo.path, FILE)).mode & 0o777).toBe(0o640);
  expect(isEnabledForTeam(repo.path)).toBe(true);
});

it('reformats nothing that was there', () => {
  const theirs = '{\n  "limit": 1.0,\n\n  "9": "\\u00e9",\n  "permissions": { "allow": ["Bash(ls)",  "Read"] }';
  repo.write(FILE, `${theirs}\n}\n`);
  enable();
  expect(read().startsWith(`${theirs},\n  "extraKnownMarketplaces": {\n`)).toBe(true);
  expect(JSON.parse(read())).toMatchObject(OURS);
});

it.each(['', '\r\n', '\uFEFF', '{ }', '{"enabledPlugins": null}', '{"enabledPlugins": {"issueops@issueops": false}}'])(
  'enables the plugin in %j',
  (text) => {
    repo.write(FILE, text);
    enable();
    expect(JSON.parse(read().trim())).toEqual(OURS);
  },
);

it('keeps the marketplace that the team chose, and does not enable the plugin twice', () => {
  const acme = { source: { source: 'github', repo: 'acme/plugins' } };
  repo.write(FILE, JSON.stringify({ extraKnownMarketplaces: { acme }, enabledPlugins: { 'issueops@acme': true } }));
  expect(planTeamSettings(at(repo)).file.outcome).toBe('unchanged');
});

it.each([
  ['{\n  "model": "x",\n}', /on line 3/],
  ['[]', /holds no object/],
  ['{"enabledPlugins": ["lint"]}', /"enabledPlugins" must be an object/],
  [Buffer.from('\uFEFF{}', 'utf16le'), /not UTF-8/],
])('refuses %j and leaves it alone', (content, fault) => {
  const path = repo.write(FILE, '');
  writeFileSync(path, content);
  expect(enable).toThrow(fault);
  expect(readFileSync(path)).toEqual(Buffer.from(content));
});

it('says how to name the marketplace when it is unknown or unusable, without repeating a password', () => {
  expect(() => planTeamSettings(at(repo))).toThrow(/no address.*Give --marketplace/);
  for (const source of [
    sandbox.root,
    'https://github.com/tools/memory/tree/main',
    'https://ana:secret@github.com/tools/memory',
  ])
    expect(() => planTeamSettings(at(repo), source)).toThrow(/^(?!.*secret).*Give --marketplace/);
  expect(existsSync(join(repo.path, '.claude'))).toBe(false);
});

it('does not enable the plugin for the team from a folder of this machine', () => {
  const issueops = { source: { source: 'directory', path: sandbox.root } };
  repo.write(FILE, JSON.stringify({ extraKnownMarketplaces: { issueops } }));
  expect(() => planTeamSettings(at(repo))).toThrow(/teammates do not have.*Give --marketplace/);
  enable();
  expect(JSON.parse(read())).toEqual(OURS);
});

describe('a link', () => {
  it.each([
    ['.claude', '.'],
    ['.claude', 'missing'],
    [FILE, 'missing.json'],
  ])('at %s that leads out of the repository, to %s, is not followed', (name, target) => {
    if (name === FILE) mkdirSync(join(repo.path, '.claude'));
    symlinkSync(join(repo.home, target), join(repo.path, name));
    expect(enable).toThrow(/link that is broken or leads out/);
    expect(readdirSync(repo.home)).toEqual([]);
  });

  it('inside the repository stays a link', () => {
    const real = repo.write('config/claude.json', '{}');
    mkdirSync(join(repo.path, '.claude'));
    symlinkSync(real, join(repo.path, FILE));
    enable();
    expect(JSON.parse(readFileSync(real, 'utf8'))).toEqual(OURS);
  });

  it('that would take a workflow out of the repository stops init before it writes anything', async () => {
    symlinkSync(repo.home, join(repo.path, '.github'));
    await expect(initRules(at(repo), {})).rejects.toThrow(/leads out/);
    expect(existsSync(join(repo.path, '.claude-issueops'))).toBe(false);
  });
});

it('leaves a placeholder in a workflow when the Action is unknown, and says how to name it', async () => {
  const { remarks } = await initRules(at(repo), {});
  expect(remarks.join('\n')).toMatch(/--action <owner\/repo@ref>[^]*replace OWNER\/REPOSITORY@REF/);
});
