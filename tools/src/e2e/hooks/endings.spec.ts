import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { StateFolder, withLock } from '@issueops/store';
import {
  type Checkout,
  eventually,
  HOOK_SCRIPT,
  PLUGIN_DIR,
  SESSION_ID,
  type Running,
  type Step,
  writeTranscript,
} from '../../rig';
import { BRANCH, payloadOf, type Scene, sessionState, startSession, statePath, withScene } from './scene';

const handoffs = ({ github }: Scene): string[] =>
  github
    .comments(132)
    .slice(1)
    .map(({ body }) => body);

function work(checkout: Checkout, sessionId: string, steps: Step[], append = false): void {
  writeTranscript(checkout.transcriptPath(sessionId), { cwd: checkout.path, branch: BRANCH, sessionId, append }, steps);
}

/** Stands in for a client in another window: the parent of a prompt's hook, which then stays open. */
async function openWindow(checkout: Checkout, sessionId: string): Promise<Running> {
  const client = `const { argv, execPath, stdin, stdout } = process;
    require('child_process').spawnSync(execPath, [argv[1]], { input: argv[2] });
    stdout.write('ready');
    stdin.resume();`;
  const window = checkout.spawn(process.execPath, [
    '-e',
    client,
    HOOK_SCRIPT,
    payloadOf(checkout, 'UserPromptSubmit', sessionId),
  ]);
  await new Promise((resolve) => window.stdout.once('data', resolve));
  return window;
}

async function kill(window: Running): Promise<void> {
  window.kill('SIGKILL');
  await window.outcome;
}

describe('a session that ends', () => {
  it('leaves no comment after a greeting', () =>
    withScene(async ({ github, checkout }) => {
      await startSession(checkout);
      await checkout.hook('UserPromptSubmit', { prompt: 'hi' });
      writeTranscript(checkout.transcriptPath(), { cwd: checkout.path, branch: BRANCH }, [
        { prompt: 'hi' },
        { say: 'Hello.' },
      ]);
      await checkout.hook('SessionEnd');
      expect(github.requests.filter(({ method }) => method !== 'GET')).toEqual([]);
      expect(sessionState(checkout).client).toBeNull();
    }));

  it('has its handoff posted after the hook has returned, and with no async hook', () =>
    withScene(async (scene) => {
      const { github, checkout } = scene;
      await startSession(checkout);
      work(checkout, SESSION_ID, [{ edit: 'src/login.ts' }]);
      // While the test holds this lock, no handoff can be written.
      await withLock(new StateFolder(statePath(checkout)), 'handoff', 0, async () => {
        const input = payloadOf(checkout, 'SessionEnd');
        expect(await checkout.run(process.execPath, [HOOK_SCRIPT], { input })).toEqual({
          code: 0,
          stdout: '',
          stderr: '',
        });
        expect(github.comments(132)).toHaveLength(1);
      });
      await checkout.settled();
      expect(handoffs(scene)).toEqual([expect.stringContaining('src/login.ts')]);
      expect(readFileSync(join(PLUGIN_DIR, 'hooks/hooks.json'), 'utf8')).not.toContain('"async"');
    }));

  it('stays open if another client resumes it before its handoff is written', () =>
    withScene(async ({ checkout }) => {
      await startSession(checkout);
      const window = await withLock(new StateFolder(statePath(checkout)), 'handoff', 0, async () => {
        await checkout.run(process.execPath, [HOOK_SCRIPT], { input: payloadOf(checkout, 'SessionEnd') });
        return openWindow(checkout, SESSION_ID);
      });
      const { client } = sessionState(checkout);
      await kill(window);
      await checkout.settled();
      expect(client).not.toBeNull();
      expect(sessionState(checkout).client).toEqual(client);
    }));

  it('shares one comment with those after /clear, with -p runs and with itself resumed, and posts no prompt', () =>
    withScene(async (scene) => {
      const { checkout } = scene;
      const runs = [
        ['first', 'clear'],
        ['second', 'other'],
        ['third', 'other'],
        ['first', 'prompt_input_exit'],
      ] as const;
      for (const [at, [session_id, reason]] of runs.entries()) {
        await checkout.hook('UserPromptSubmit', { session_id });
        work(checkout, session_id, [{ prompt: 'My private words' }, { edit: `src/part-${at}.ts` }], at === 3);
        await checkout.hook('SessionEnd', { session_id, reason });
      }
      expect(handoffs(scene)).toHaveLength(1);
      expect(
        handoffs(scene)[0]!
          .match(/part-\d/g)!
          .sort(),
      ).toEqual(['part-0', 'part-1', 'part-2', 'part-3']);
      expect(handoffs(scene)[0]).not.toContain('private words');
    }));

  it("in a worktree that was removed is not credited to the main checkout's issue", () =>
    withScene(async (scene) => {
      const { checkout } = scene;
      const cwd = join(checkout.path, '.claude/worktrees/spike');
      checkout.git('worktree', 'add', '--quiet', '-b', 'worktree-spike', cwd);
      await checkout.hook('UserPromptSubmit', {}, { cwd });
      const transcript_path = writeTranscript(checkout.transcriptPath(), { cwd, branch: 'worktree-spike' }, [
        { commit: 'Try a rewrite' },
      ]);
      checkout.git('worktree', 'remove', cwd);
      await checkout.hook('SessionEnd', { cwd, transcript_path });
      expect(handoffs(scene)).toEqual([]);
      expect((await checkout.cli(['list', '--all', '--json'])).stdout).toContain('Try a rewrite');
    }));

  it('writes nothing to an issue that is only a guess, and still briefs the next session on its work', () =>
    withScene(
      async ({ github, checkout }) => {
        github.editIssue(132, { labels: ['status:in-progress'] });
        expect((await startSession(checkout)).context).toMatch(/#132[^]*guess/);
        writeTranscript(checkout.transcriptPath(), { cwd: checkout.path, branch: 'tidy' }, [{ edit: 'src/tidy.ts' }]);
        await checkout.hook('SessionEnd');
        await checkout.cli(['note', 'learning', 'Unfiled']);
        expect((await startSession(checkout, { session_id: 'next' })).context).toMatch(/src\/tidy\.ts[^]*Unfiled/);
        expect(github.requests.filter(({ method }) => method !== 'GET')).toEqual([]);
      },
      { branch: 'tidy' },
    ));
});

describe('a session that is killed', () => {
  it('is recovered once by the next start, while one that lives in another window is left alone', () =>
    withScene(async (scene) => {
      const { checkout } = scene;
      // Sessions are judged in the order of their ids, so the handoff shows that both have been.
      const live = await openWindow(checkout, 'alive');
      await kill(await openWindow(checkout, 'killed'));
      work(checkout, 'alive', [{ edit: 'src/live.ts' }]);
      work(checkout, 'killed', [{ edit: 'src/killed.ts' }, { commit: 'Add logout' }]);

      const before = sessionState(checkout, 'alive');
      await checkout.hook('SessionStart');
      await eventually(() => handoffs(scene).length > 0);
      await kill(live);
      await checkout.settled();
      expect(handoffs(scene)).toEqual([expect.stringContaining('Add logout')]);
      expect(sessionState(checkout, 'alive')).toEqual(before);

      await startSession(checkout, { session_id: 'later' });
      expect(
        handoffs(scene)
          .join()
          .match(/src\/\w+\.ts/g),
      ).toEqual(['src/killed.ts', 'src/live.ts']);
    }));

  it('is recovered from git when its transcript is gone', () =>
    withScene(async (scene) => {
      const { checkout } = scene;
      const window = await openWindow(checkout, 'killed');
      checkout.write('src/committed.ts', '');
      checkout.commit('Add logout');
      checkout.write('src/unfinished.ts', '');
      await kill(window);
      await startSession(checkout);
      expect(handoffs(scene)).toHaveLength(1);
      for (const fact of ['Add logout', 'src/committed.ts', 'src/unfinished.ts'])
        expect(handoffs(scene)[0]).toContain(fact);
    }));

  it("is recovered though another's transcript cannot be read", () =>
    withScene(async (scene) => {
      const { checkout } = scene;
      for (const id of ['a-broken', 'b-killed']) await kill(await openWindow(checkout, id));
      mkdirSync(checkout.transcriptPath('a-broken'), { recursive: true });
      work(checkout, 'b-killed', [{ edit: 'src/killed.ts' }]);
      await startSession(checkout);
      expect(handoffs(scene)).toEqual([expect.stringContaining('src/killed.ts')]);
    }));

  it('is not credited to another repository that shares its state folder, once its own is deleted', () =>
    withScene(async (scene) => {
      const { sandbox, checkout } = scene;
      checkout.settings({ stateDir: join(sandbox.home, 'state') }, 'user');
      checkout.settings({});
      const other = sandbox.repo({ name: 'secret', remote: null, branch: BRANCH });
      await kill(await openWindow(other, 'killed'));
      work(other, 'killed', [{ commit: 'Plan the merger' }]);
      rmSync(other.path, { recursive: true });
      await checkout.hook('SessionStart');
      await checkout.settled();
      expect(handoffs(scene)).toEqual([]);
    }));
});
