import { once } from 'node:events';
import { readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import {
  BUBBLEWRAP,
  canRunBashSandbox,
  type Checkout,
  createSandbox,
  type Sandbox,
  WORKSPACE_ROOT,
} from '@issueops/rig';
import { LockBusy, withLock } from './lock';
import { StateFolder } from './state-folder';

const CONTENDER = `
  import { readFileSync, writeFileSync } from 'node:fs';
  import { setTimeout as sleep } from 'node:timers/promises';
  import { StateFolder, withLock } from '.';
  const locked = (work) => withLock(new StateFolder('state'), 'write', 100_000, work);
  const addOne = async () => {
    const count = Number(readFileSync('count', 'utf8'));
    await sleep(2);
    writeFileSync('count', String(count + 1));
  };
  const tasks = {
    hold: () => locked(() => (process.stdout.write('held'), sleep(100_000))),
    try: () => withLock(new StateFolder('state'), 'write', 0, () => 'free').catch(() => 'busy').then(console.log),
    count: async () => { for (let turn = 0; turn < 15; turn++) await locked(addOne); },
  };
  tasks[process.argv[2]]();`;

let sandbox: Sandbox;
let folder: Checkout;
let state: StateFolder;
const contend = (task: string) => folder.spawn(process.execPath, [join(sandbox.root, 'contender.js'), task]);

beforeAll(async () => {
  sandbox = createSandbox();
  await build({
    stdin: { contents: CONTENDER, resolveDir: __dirname },
    outfile: join(sandbox.root, 'contender.js'),
    tsconfig: join(WORKSPACE_ROOT, 'tsconfig.base.json'),
    bundle: true,
    platform: 'node',
  });
});
afterAll(() => sandbox.dispose());
beforeEach(() => {
  folder = sandbox.repo();
  state = new StateFolder(join(folder.path, 'state'));
});

it('keeps others out while its holder lives, and passes to one waiting process at a time after kill -9', async () => {
  const count = folder.write('count', '0');
  const holder = contend('hold');
  await once(holder.stdout, 'data');
  const waiters = [1, 2, 3, 4].map(() => contend('count').outcome);
  await expect(withLock(state, 'write', 50, () => 'got it')).rejects.toThrow(LockBusy);
  expect(await withLock(state, 'another', 0, () => 'got it')).toBe('got it');
  expect(readFileSync(count, 'utf8')).toBe('0');

  holder.kill('SIGKILL');
  expect((await Promise.all(waiters)).map(({ code }) => code)).toEqual([0, 0, 0, 0]);
  expect(readFileSync(count, 'utf8')).toBe('60');
});

it('is free at once after kill -9', async () => {
  const holder = contend('hold');
  await once(holder.stdout, 'data');
  holder.kill('SIGKILL');
  await holder.outcome;
  expect(await withLock(state, 'write', 0, () => 'got it')).toBe('got it');
});

(canRunBashSandbox() ? describe : describe.skip)('with a process in a PID namespace of its own', () => {
  const contendInside = (task: string) =>
    folder.spawn(BUBBLEWRAP, [
      ...['--dev-bind', '/', '/', '--unshare-pid', '--proc', '/proc', '--die-with-parent'],
      ...[process.execPath, join(sandbox.root, 'contender.js'), task],
    ]);

  it('a lock that is held outside is not taken inside', async () => {
    expect(await withLock(state, 'write', 0, () => contendInside('try').outcome)).toMatchObject({ stdout: 'busy\n' });
    expect(await contendInside('try').outcome).toMatchObject({ stdout: 'free\n' });
  });

  it('a lock that is held inside is not taken by anyone until its heartbeat has stopped', async () => {
    const holder = contendInside('hold');
    await once(holder.stdout, 'data');
    await expect(withLock(state, 'write', 0, () => 'got it')).rejects.toThrow(LockBusy);
    expect(await contendInside('try').outcome).toMatchObject({ stdout: 'busy\n' });

    holder.kill('SIGKILL');
    await holder.outcome;
    for (const claim of state.entries('locks/write')) utimesSync(join(state.path, 'locks/write', claim), 0, 0);
    expect(await withLock(state, 'write', 0, () => 'got it')).toBe('got it');
  });
});

it('is released when the work throws', async () => {
  await expect(withLock(state, 'write', 0, () => Promise.reject(new Error('failed')))).rejects.toThrow('failed');
  expect(await withLock(state, 'write', 0, () => 'got it')).toBe('got it');
});

it("respects another machine's claim until its heartbeat stops", async () => {
  const claim = folder.write('state/locks/write/elsewhere-1-claim', '');
  await expect(withLock(state, 'write', 0, () => 'got it')).rejects.toThrow(LockBusy);
  utimesSync(claim, 0, 0);
  expect(await withLock(state, 'write', 0, () => 'got it')).toBe('got it');
});

it.each([5, -5])(
  "tells a live claim from a dead one when our clock is %i minutes off the file system's",
  async (minutes) => {
    const claim = folder.write('state/locks/write/elsewhere-1-claim', '');
    const now = Date.now();
    const clock = jest.spyOn(Date, 'now').mockReturnValue(now + minutes * 60_000);
    try {
      await expect(withLock(state, 'write', 0, () => 'got it')).rejects.toThrow(LockBusy);
      utimesSync(claim, now / 1000 - 90, now / 1000 - 90);
      expect(await withLock(state, 'write', 0, () => 'got it')).toBe('got it');
    } finally {
      clock.mockRestore();
    }
  },
);
