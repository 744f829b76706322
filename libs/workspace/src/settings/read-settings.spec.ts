import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Checkout, createSandbox, type Sandbox } from '@issueops/rig';
import { StateFolder } from '@issueops/store';
import { findProject } from '../project';

let sandbox: Sandbox;
let checkout: Checkout;
let homes = 0;
beforeAll(() => void (sandbox = createSandbox()));
afterAll(() => sandbox.dispose());
beforeEach(() => {
  checkout = sandbox.repo({ env: { HOME: join(sandbox.root, `home-${++homes}`) } });
});

const read = ({ path, env } = checkout, folder = '.') => findProject(join(path, folder), env)!;

it("takes the null device for a missing file, as Claude Code's sandbox means it, and nothing else", () => {
  mkdirSync(join(checkout.path, '.claude'));
  symlinkSync('/dev/null', join(checkout.path, '.claude/settings.json'));
  expect(read().errors).toEqual([]);
  mkdirSync(join(checkout.path, '.claude/settings.local.json'));
  expect(read().errors).toEqual([expect.stringContaining('settings.local.json cannot be read')]);
});

describe('layers', () => {
  it('lets project override user and local override both, key by key, and null restores the default', () => {
    checkout.settings(
      { inProgressLabel: 'user', fallbackSummary: false, memory: { type: 'user', escalate: false } },
      'user',
    );
    expect(read().configured).toBe(false);
    checkout.settings({ inProgressLabel: 'project', memory: { type: 'project' } });
    checkout.settings({ inProgressLabel: 'local', fallbackSummary: null }, 'local');
    expect(read()).toMatchObject({
      settings: { inProgressLabel: 'local', 'memory.type': 'project', 'memory.escalate': false, fallbackSummary: true },
      configured: true,
      warnings: [],
      errors: [],
    });
  });

  it('reads a top-level key such as "issueops.publish", with the same restrictions', () => {
    const dotted = { 'issueops.publish': 'never', 'issueops.memory': { type: 'user' }, 'issueops.extract.maxCost': 9 };
    checkout.write('.claude/settings.json', JSON.stringify({ ...dotted, issueops: { inProgressLabel: 'wip' } }));
    expect(read()).toMatchObject({
      settings: { publish: 'never', 'memory.type': 'user', inProgressLabel: 'wip', 'extract.maxCost': 5 },
      configured: true,
      warnings: [expect.stringContaining('extract.maxCost 9 is ignored')],
    });
  });

  it("reads a subfolder's settings there, and the main checkout's local ones in a work tree", () => {
    checkout.settings({ publish: 'never' }, 'local');
    checkout.write('web/.claude/settings.json', '{"issueops":{"inProgressLabel":"web"}}');
    expect(read(checkout, 'web').settings).toMatchObject({ publish: 'never', inProgressLabel: 'web' });
    expect(read(checkout.worktree('other')).settings).toMatchObject({
      publish: 'never',
      inProgressLabel: 'status:in-progress',
    });
  });
});

describe('mistakes', () => {
  it.each([
    [{ pubish: 'never' }, 'publish'],
    [{ briefing: { maxChar: 500 } }, 'briefing.maxChars'],
    [{ maxChars: 500 }, 'briefing.maxChars'],
    [{ state_dir: 'state' }, 'stateDir'],
  ])('names the nearest key to %j', (settings, meant) => {
    checkout.settings(settings);
    expect(read()).toMatchObject({ warnings: [expect.stringContaining(`issueops.${meant}?`)], errors: [] });
  });

  it.each([
    [{ briefing: { maxChars: 9501 } }, /maxChars must be.*9500/],
    [{ publish: 'nevr' }, /publish must be one of ask, auto, never/],
    [{ enabled: 'no' }, /true or false/],
    [{ branch: { issuePattern: '\\d+' } }, /one group/],
    [{ branch: { issuePattern: '(' } }, /one group/],
    [{ trust: { authors: 'ana' } }, /list/],
    [{ repo: 'acme/..' }, /owner\/name/],
    [true, /must be an object/],
  ])('says what %j should be, and publishes nothing meanwhile', (settings, expected) => {
    checkout.settings(settings);
    expect(read()).toMatchObject({ errors: [expect.stringMatching(expected)], settings: { publish: 'never' } });
  });

  it('names a file that is not JSON, without quoting it', () => {
    const path = checkout.write('.claude/settings.json', '{"env": {"KEY": hunter2}}');
    expect(read().errors).toEqual([expect.stringContaining(path)]);
    expect(read().errors[0]).not.toContain('hunter2');
  });

  it.each([
    ['{\n  "issueops": {\n    "publish": "never",\n  }\n}', /on line 4\. .*trailing commas/],
    ['\n\n{"a": 1 "b": 2}', /on line 3\./],
    ['// ours\n{}', /no comments/],
  ])('helps to find the syntax error in %j', (text, expected) => {
    checkout.write('.claude/settings.json', text);
    expect(read().errors).toEqual([expect.stringMatching(expected)]);
  });

  it.each(['.', '.claude', '.git/refs'])('does not keep state in %s, which holds other files', (stateDir) => {
    checkout.settings({ stateDir });
    expect(read()).toMatchObject({
      errors: [expect.stringContaining('a folder of its own')],
      state: { path: join(checkout.path, '.git/issueops') },
    });
  });
});

describe('a cloned repository', () => {
  const privileged = { publish: 'auto', repo: 'git.example.com/acme/notes', stateDir: '../state' };
  const expectIgnored = (): void => {
    const { settings, warnings } = read();
    expect(settings).toMatchObject({ publish: 'ask', repo: null, stateDir: null });
    expect(warnings).toEqual(Object.keys(privileged).map((key) => expect.stringMatching(`${key} .* is ignored`)));
  };

  it.each(['user', 'local'] as const)("does not limit the person's own %s settings", (layer) => {
    checkout.settings(privileged, layer);
    expect(read().settings).toMatchObject({ ...privileged, stateDir: join(checkout.path, '../state') });
  });

  it.each(['project', 'local'] as const)('cannot publish or redirect through committed %s settings', (layer) => {
    checkout.settings(privileged, layer);
    checkout.commit('Configure');
    expectIgnored();
  });

  it('cannot do so through a linked .claude folder', () => {
    checkout.write('config/settings.local.json', JSON.stringify({ issueops: privileged }));
    symlinkSync('config', join(checkout.path, '.claude'));
    checkout.commit('Configure');
    expectIgnored();
  });

  it('cannot move the state out through a link', () => {
    symlinkSync(sandbox.home, join(checkout.path, 'out'));
    checkout.settings({ stateDir: 'out/state' });
    expect(read().settings.stateDir).toBeNull();
  });

  it.each(['ask', null])("cannot undo the user's publish: never with %s", (publish) => {
    checkout.settings({ publish: 'never' }, 'user');
    checkout.settings({ publish });
    expect(read().settings.publish).toBe('never');
  });

  it('may name a repository on the same host, and a state folder inside itself', () => {
    checkout.settings({ repo: 'acme/notes', stateDir: '${CLAUDE_PROJECT_DIR}/.state' });
    expect(read()).toMatchObject({
      settings: { repo: 'acme/notes' },
      state: { path: join(checkout.path, '.state') },
      warnings: [],
    });
  });
});

describe('a file as editors save it', () => {
  const text = JSON.stringify({ issueops: { publish: 'never', inProgressLabel: 'läuft' } }, null, 2);
  it.each([
    ['a BOM', Buffer.from(`\uFEFF${text}`)],
    ['CRLF and blank lines', Buffer.from(`\r\n${text.replaceAll('\n', '\r\n\r\n')}`)],
    ['UTF-16 LE', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['UTF-16 BE', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
    ['other letter case', Buffer.from('{"IssueOps": {"PUBLISH": "Never", "inprogresslabel": "läuft"}}')],
  ])('reads the same with %s', (_, bytes) => {
    writeFileSync(checkout.write('.claude/settings.json', ''), bytes);
    expect(read()).toMatchObject({
      settings: { publish: 'never', inProgressLabel: 'läuft' },
      warnings: [],
      errors: [],
    });
  });
});

it('reads the settings when their cached copy cannot be read', () => {
  checkout.settings({ inProgressLabel: 'wip' });
  jest.spyOn(StateFolder.prototype, 'readCache').mockImplementationOnce(() => {
    throw new Error('EACCES');
  });
  expect(read()).toMatchObject({ settings: { inProgressLabel: 'wip' }, errors: [] });
});
