import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Checkout } from '@issueops/rig';
import { at, closeScenes, DECIDE, type Scene, SESSIONS, startScene } from '@issueops/scene';
import { Mining, withLock } from '@issueops/store';

interface Report {
  removed: { kind: string }[];
  kept: { kind: string; count: number }[];
  workTreeFiles: string[];
  otherClones: string[];
  nextSteps: string[];
}

let scene: Scene;
let repo: Checkout;
beforeEach(async () => ({ repo } = scene = await startScene()));
afterEach(closeScenes);

const memoryOf = (clone: Checkout): string => join(dirname(clone.transcriptPath()), 'memory');
const stateOf = (clone: Checkout): string => join(clone.path, '.git/issueops');
const userState = (): string => join(repo.home, '.local/state/issueops');
const another = (): Checkout => scene.sandbox.repo({ branch: 'feat/132-auth', env: scene.github.env() });

/** Every path under a folder, with each file's bytes. */
function contentsOf(folder: string): Record<string, string> {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  const read = (path: string): string => (statSync(path).isFile() ? readFileSync(path, 'latin1') : 'folder');
  return Object.fromEntries(names.map((name) => [name, read(join(folder, name))]));
}

/** A posted cross-issue decision, and a whole session. */
async function work(clone = repo): Promise<void> {
  expect(await clone.cli([...DECIDE, '--scope', 'cross-issue', '--path', 'src/**'])).toMatchObject({ code: 0 });
  await clone.cli(['use', '132']);
  await clone.hook('SessionStart');
  await clone.hook('UserPromptSubmit', { prompt: 'Where do we keep logins and sessions?' });
  await clone.hook('SessionEnd');
  await clone.settled();
}

async function uninstall(clone: Checkout, ...flags: string[]): Promise<Report> {
  const result = await clone.cli(['uninstall', '--yes', '--json', ...flags]);
  expect(result).toMatchObject({ code: 0, stderr: '' });
  return result.json<Report>();
}

it.each([
  ['a BOM, CRLF and no last line end', '\uFEFF# Mine\r\n\r\n- [Tabs](tabs.md) — I like tabs  '],
  ['a line that names issueops', '- issueops: ask Ana <!-- issueops -->\n\n'],
])("removes all that it wrote, and gives back the user's MEMORY.md with %s", async (_, index) => {
  repo.write(join(memoryOf(repo), 'MEMORY.md'), index);
  repo.write(join(memoryOf(repo), 'reference_use-sessions.md'), 'My own notes.');
  repo.settings({ fallbackSummary: false });
  const before = contentsOf(memoryOf(repo));
  await work();
  expect(readFileSync(join(memoryOf(repo), 'MEMORY.md'), 'utf8')).toContain(SESSIONS.what);

  const report = await uninstall(repo.worktree('other'));

  expect(contentsOf(memoryOf(repo))).toEqual(before);
  expect([stateOf(repo), userState()].filter((path) => existsSync(path))).toEqual([]);
  expect(report).toMatchObject({ kept: [], workTreeFiles: [join(repo.path, '.claude/settings.json')] });
  expect((await repo.cli(['uninstall'])).stdout).toMatch(/^Nothing to remove\./);
  expect(existsSync(userState())).toBe(false);
});

it('changes nothing on a dry run, or without a terminal and --yes', async () => {
  await work();
  repo.settings({ fallbackSummary: false });
  const before = contentsOf(scene.sandbox.root);
  expect((await repo.cli(['uninstall', '--dry-run'])).stdout).toMatch(/^Would remove:\n.*2 memory/);
  expect(await repo.cli(['uninstall'])).toMatchObject({ code: 2, stderr: expect.stringContaining('--yes') });
  expect(contentsOf(scene.sandbox.root)).toEqual(before);
});

it('keeps what was never sent, which can still be sent afterwards', async () => {
  await repo.cli(DECIDE, { env: { GITHUB_API_URL: scene.sandbox.env.GITHUB_API_URL } });
  const { outbox, state } = at(repo);
  const { entry } = outbox.all()[0]!;
  outbox.saveAll([
    { ...entry, id: 'a'.repeat(16), slug: 'local', delivery: 'local' },
    { ...entry, id: 'b'.repeat(16), slug: 'draft', delivery: 'draft' },
    { ...entry, id: 'c'.repeat(16), slug: 'noted', delivery: 'local', confirmed: false },
  ] as (typeof entry)[]);
  new Mining(state).save({ key: 'paid', batchId: 'batch', submittedAt: '', questionIds: [] });
  repo.write(join(state.path, 'outbox/132/torn.json'), '{"entry":');
  const unsent = () => ['outbox', 'drafts', 'unconfirmed', 'mining'].map((name) => contentsOf(join(state.path, name)));
  const before = unsent();

  const { kept } = await uninstall(repo);

  const kinds = ['queued', 'local', 'unconfirmed', 'drafts', 'batches', 'damaged'];
  expect(kept).toMatchObject(kinds.map((kind) => ({ kind, count: 1 })));
  expect(unsent()).toEqual(before);
  expect(existsSync(join(state.path, 'cache'))).toBe(false);
  await repo.cli(['sync']);
  expect(scene.github.comments(132)).toMatchObject([{ body: expect.stringContaining(SESSIONS.why) }]);
});

it("takes only its own files from a folder that is also the user's", async () => {
  const folder = join(repo.home, 'Documents');
  const theirs = [
    'notes.json',
    'spend.json',
    'cache/data.json',
    'cache/local/a.txt',
    'drafts/essay.md',
    'locks/door/key',
  ];
  for (const name of theirs) repo.write(join(folder, name), '{"version":1}');
  repo.write(join(folder, '.gitignore'), 'private\n');
  mkdirSync(join(folder, 'cache/empty'));
  symlinkSync(
    dirname(repo.write(join(repo.home, 'elsewhere/0123456789abcdef.json'), '{"version":1}')),
    join(folder, 'settings'),
  );
  const before = contentsOf(folder);
  repo.settings({ stateDir: '~/Documents' }, 'user');
  await work();
  expect(contentsOf(folder)).not.toEqual(before);

  await uninstall(repo);

  expect(contentsOf(folder)).toEqual(before);
});

it('leaves a state folder that git tracks, and says so', async () => {
  repo.settings({ stateDir: 'state' }, 'local');
  await work();
  repo.git('add', '--force', 'state');
  const before = contentsOf(join(repo.path, 'state'));
  expect(await repo.cli(['uninstall', '--yes'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('git tracks'),
  });
  expect(contentsOf(join(repo.path, 'state'))).toEqual(before);
});

it('leaves other clones alone, even in a shared memory folder, until --all', async () => {
  const shared = join(repo.home, 'memory');
  repo.write(join(repo.home, '.claude/settings.json'), JSON.stringify({ autoMemoryDirectory: shared }));
  const other = scene.sandbox.repo({ remote: null });
  await other.cli(['note', 'directive', 'Write tests first.', '--scope', 'cross-issue']);
  const before = contentsOf(shared);
  await work();

  expect(await uninstall(repo)).toMatchObject({ otherClones: [other.path] });
  expect(contentsOf(shared)).toEqual(before);
  expect(readdirSync(join(userState(), 'repositories'))).toHaveLength(1);

  expect(await uninstall(repo, '--all')).toMatchObject({ kept: [{ kind: 'local' }] });
  expect(contentsOf(shared)).toEqual({});
});

it('with --all works outside a repository, and reaches a clone with no records and the memory of a deleted one', async () => {
  const [idle, deleted] = [scene.sandbox.repo({ remote: null }), another()];
  await idle.hook('SessionStart');
  await work(deleted);
  rmSync(deleted.path, { recursive: true });

  expect(await repo.cli(['uninstall', '--yes'], { cwd: repo.home })).toMatchObject({ code: 2 });
  expect(await repo.cli(['uninstall', '--yes', '--all'], { cwd: repo.home })).toMatchObject({ code: 0 });

  expect(contentsOf(memoryOf(deleted))).toEqual({});
  expect([stateOf(idle), userState()].filter((path) => existsSync(path))).toEqual([]);
});

it('waits for a process that is still working, and tells the user to quit an open session', async () => {
  await repo.hook('SessionStart');
  await repo.settled();
  const { state } = at(repo);
  const { running } = await withLock(state, 'views', 0, async () => {
    const started = { running: uninstall(repo) };
    await sleep(2500);
    expect(existsSync(join(state.path, 'cache'))).toBe(true);
    state.writeCache('cache/late.json', {});
    return started;
  });
  expect((await running).nextSteps).toEqual([
    expect.stringContaining('Quit'),
    expect.stringMatching(/uninstall` again/),
  ]);
  expect(existsSync(state.path)).toBe(false);
});

it('reports a MEMORY.md that it cannot edit, and still clears the rest', async () => {
  await work();
  const index = join(memoryOf(repo), 'MEMORY.md');
  writeFileSync(index, Buffer.from('caf\xe9\n', 'latin1'), { flag: 'a' });
  const before = contentsOf(memoryOf(repo));
  expect(await repo.cli(['uninstall', '--yes'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('not UTF-8'),
  });
  expect(contentsOf(memoryOf(repo))).toEqual(before);
  expect(existsSync(stateOf(repo))).toBe(false);
});
