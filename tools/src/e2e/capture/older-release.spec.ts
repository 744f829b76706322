// Teammates upgrade at different times, and one machine can have an older CLI beside the plugin.
import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { type Checkout, WORKSPACE_ROOT } from '../../rig';
import { session, SESSIONS, standing, useScene, writes } from './scene';

/** Version 0.7.0, the last to write format 1. The test needs a clone with its history. */
const RELEASE = 'f7aa090';

const scene = useScene();
let older: (checkout: Checkout, ...args: string[]) => Promise<string>;

beforeEach(() => {
  const { root, env } = scene.sandbox;
  const folder = join(root, 'older');
  mkdirSync(folder);
  const archive = ['-c', 'safe.directory=*', 'archive', RELEASE, 'apps/plugin/dist'];
  execFileSync('tar', ['-x'], {
    cwd: folder,
    env,
    input: execFileSync('git', archive, { cwd: WORKSPACE_ROOT, env, maxBuffer: 2 ** 26 }),
  });
  symlinkSync(join(WORKSPACE_ROOT, 'node_modules'), join(folder, 'node_modules'));
  older = async (checkout, ...args) => {
    const { code, stdout } = await checkout.run(process.execPath, [join(folder, 'apps/plugin/dist/cli.js'), ...args]);
    expect(code).toBe(0);
    return stdout;
  };
  scene.github.addIssue({ number: 132, title: 'Auth' });
});

const everything = async (checkout: Checkout) => {
  let told = '';
  for (const args of [['brief', '--offline'], ['search', 'logins'], ['sync'], ['brief'], ['list', '--all', '--json']])
    told += await older(checkout, ...args);
  return told;
};

it('reads no unconfirmed line as a record, and a teammate who upgrades gets them', async () => {
  const alice = scene.clone('feat/132-auth', { autoCapture: 'team' });
  await session(alice);
  const bob = alice.clone({ env: scene.github.env('bob') });
  const told = await everything(bob);
  expect(told).toContain('Add the logout route.');
  expect(told).not.toMatch(/Logins are kept|Tokens are never/);
  expect(await everything(alice)).not.toContain(SESSIONS);
  expect(await standing(bob)).toEqual(['no-token-logs?', 'use-sessions?']);

  await alice.cli(['publish', 'use-sessions']);
  expect(JSON.parse(await older(bob, 'list', '--kind', 'decision', '--json'))).toMatchObject([{ what: SESSIONS }]);
});

it('neither shows nor posts the unconfirmed records in a state folder that it shares', async () => {
  const alice = scene.clone('main', { autoCapture: 'local' });
  await session(alice);
  expect(await everything(alice)).not.toContain(SESSIONS);
  await older(alice, 'publish', '--all');
  expect(writes(scene.github)).toEqual([]);
});

it('sees every ending, and takes a note for an ordinary comment', async () => {
  const alice = scene.clone('feat/132-auth');
  const asClaude = { env: { CLAUDE_CODE_SESSION_ID: 'one' } };
  for (const slug of ['kept', 'retired', 'replaced'])
    await alice.cli(['decide', slug, '--what', `Do ${slug}.`], asClaude);
  await alice.cli(['retire', 'retired']);
  await alice.cli(['note', 'directive', 'Never replace.', '--supersedes', 'replaced']);
  await alice.cli(
    [
      'capture',
      '--close',
      '--input',
      '{"handoff":{"next":["Ship."]},"notes":[{"kind":"blocker","text":"No Redis yet.","paths":["src"]}]}',
    ],
    asClaude,
  );

  const bob = alice.clone({ env: scene.github.env('bob') });
  expect(JSON.parse(await older(bob, 'list', '--json'))).toMatchObject([
    { slug: 'kept', what: 'Do kept.' },
    { kind: 'directive' },
    { kind: 'handoff', next: ['Ship.'], branch: 'feat/132-auth' },
  ]);
  expect(await older(bob, 'brief')).toMatch(/latest comments\n.*No Redis yet/);
  expect(await standing(bob)).toEqual(['kept', 'never-replace', 'no-redis-yet']);
});

it('reads an ended or edited record as this release does', async () => {
  const alice = scene.clone('feat/132-auth');
  const typed = ['first', 'second'].map(
    (slug) =>
      `## Decision: ${slug}\n\n**What:** Do ${slug}.\n**Why:** So.\n**Alternatives considered:**\n- No -> no\n**Consequences:** Few.`,
  );
  scene.github.addComment(132, typed.join('\n\n'));
  await alice.cli(['decide', 'third', '--what', 'Do thrid.', '--path', 'src', '--supersedes', 'second']);
  await alice.cli(['edit', 'third', '--what', 'Do third.']);
  await alice.cli(['retire', 'third']);
  const bob = alice.clone({ env: scene.github.env('bob') });
  const records = JSON.parse(await older(bob, 'list', '--status', 'all', '--json')) as { slug: string }[];
  expect(records.sort((a, b) => a.slug.localeCompare(b.slug))).toMatchObject([
    { slug: 'first', status: 'active', consequences: 'Few.' },
    { slug: 'second', status: 'superseded' },
    { slug: 'third', status: 'archived', what: 'Do third.', paths: ['src'] },
  ]);
});

it('reads a decision that forbids text as one that does not', async () => {
  const alice = scene.clone('feat/132-auth');
  await alice.cli([
    'decide',
    'dates',
    '--what',
    'Use date-fns.',
    '--forbid',
    'moment',
    '--forbid',
    '`a` · applies to `b`',
  ]);
  await alice.cli(['decide', 'money', '--what', 'Use cents.', '--path', 'src', '--forbid', 'toFixed']);
  expect(JSON.parse(await older(alice.clone({ env: scene.github.env('bob') }), 'list', '--json'))).toMatchObject([
    { what: 'Use date-fns.', paths: [], links: [] },
    { what: 'Use cents.', paths: ['src'] },
  ]);
});
