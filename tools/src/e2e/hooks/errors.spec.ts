import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import {
  type Checkout,
  eventually,
  HOOK_SCRIPT,
  type HookResult,
  PLUGIN_DIR,
  SESSION_ID,
  WORKSPACE_ROOT,
  writeTranscript,
} from '../../rig';
import {
  BRANCH,
  payloadOf,
  promptUntilBriefed,
  sessionState,
  startSession,
  statePath,
  takeABreak,
  WHAT,
  withScene,
} from './scene';

/** Runs every hook of a session, checks that none fails, and returns the results. */
async function wholeSession(checkout: Checkout, cwd?: string): Promise<HookResult[]> {
  const results: HookResult[] = [];
  for (const event of [
    'SessionStart',
    'UserPromptSubmit',
    'PreCompact',
    'SubagentStart',
    'UserPromptSubmit',
    'SessionEnd',
  ] as const) {
    results.push(await checkout.hook(event, {}, { cwd }));
    expect(results.at(-1)).toMatchObject({ code: 0, stderr: '' });
    if (event === 'SessionStart') await checkout.settled();
  }
  return results;
}
const told = (results: HookResult[], about: RegExp): string[] =>
  results.flatMap(({ systemMessage }) => systemMessage?.split('\n') ?? []).filter((line) => about.test(line));

describe('when GitHub is away', () => {
  // A hook that waited past its deadline would get the delayed answer, and so would not say that anything is missing.
  it.each(['stall', 'stall-body', 503, { delay: 3000 }] as const)(
    'says that records are missing, and a later prompt brings them: %j',
    (fault) =>
      withScene(async ({ github, checkout }) => {
        github.fail({ fault });
        const start = await checkout.hook('SessionStart');
        expect(start).toMatchObject({ code: 0, systemMessage: expect.stringContaining('acme/shop#132') });
        expect(start.context).toMatch(/#132[^]*missing/);
        expect(start.context).not.toMatch(/nothing is recorded|no issue/i);

        github.heal();
        expect(await promptUntilBriefed(checkout)).toContain(WHAT);
      }),
  );

  it('briefs from the cache with its age, says so once, and stops making prompts wait', () =>
    withScene(async ({ github, checkout }) => {
      await startSession(checkout, { session_id: 'yesterday' });
      await github.close();
      const start = await checkout.hook('SessionStart');
      expect(start.context).toContain(WHAT);
      expect(start.context).toMatch(/cache.*minute/);
      await checkout.settled();

      for (let prompt = 0; prompt < 4; prompt++) {
        const { context, systemMessage } = await checkout.hook('UserPromptSubmit');
        expect(context).toBe('');
        expect(start.systemMessage).not.toBe(systemMessage);
      }
      expect(sessionState(checkout)).toMatchObject({ briefing_done: false, failed_briefings: 3 });
    }));

  it('leaves no process waiting on a server that never answers', () =>
    withScene(async ({ github, checkout }) => {
      github.fail({ fault: 'stall' });
      // The processes' clocks and timers run fifty times as fast, so that their deadlines pass within the test.
      const hurry = checkout.write(
        join(checkout.home, 'hurry.js'),
        `const [now, start, wait] = [Date.now, Date.now(), setTimeout];
         if (process.argv[1].endsWith('main.js')) {
           Date.now = () => start + (now() - start) * 50;
           globalThis.setTimeout = (work, ms, ...rest) => wait(work, ms / 50, ...rest);
           process.on('exit', () => require('fs').writeFileSync(__filename + '.ended', ''));
         }`,
      );
      await checkout.hook('SessionStart', {}, { env: { NODE_OPTIONS: `--require ${hurry}` } });
      await checkout.settled();
      expect(existsSync(`${hurry}.ended`)).toBe(true);
    }));
});

describe('when the machine is not as expected', () => {
  it('sets a corrupt session aside, rebuilds a corrupt cache, and tells the user once', () =>
    withScene(async ({ checkout }) => {
      await startSession(checkout);
      const files = readdirSync(statePath(checkout), { recursive: true, encoding: 'utf8' });
      for (const file of files.filter((name) => name.endsWith('.json')))
        checkout.write(statePath(checkout, file), '{"ver');

      const results = await wholeSession(checkout);
      expect(told(results, /damaged/)).toHaveLength(1);
      expect(results.map(({ context }) => context).join()).toContain(WHAT);
      const kept = readdirSync(statePath(checkout, 'damaged'));
      expect(kept.map((name) => readFileSync(statePath(checkout, `damaged/${name}`), 'utf8'))).toEqual(['{"ver']);
    }));

  it("still briefs when the session's file is from a newer issueops, and leaves that file alone", () =>
    withScene(async ({ checkout }) => {
      await startSession(checkout);
      const file = checkout.write(statePath(checkout, `${SESSION_ID}.json`), '{"version":2}');
      const results = await wholeSession(checkout);
      expect(results[0]!.context).toContain(WHAT);
      expect(told(results, /newer issueops/)).toHaveLength(1);
      expect(readFileSync(file, 'utf8')).toBe('{"version":2}');
    }));

  it('briefs without a state folder, at the start and after a compaction, and tells the user once', () =>
    withScene(async ({ checkout }) => {
      // Permissions do not stop root, but a file in the folder's place stops everyone.
      checkout.write(statePath(checkout), '');
      const results = await wholeSession(checkout);
      expect(told(results, /Cannot write/)).toEqual([expect.stringContaining('issueops.stateDir')]);
      expect([results[1]!.stdout, results[4]!.stdout]).toEqual(['', '']);
      for (const source of ['resume', 'compact']) {
        await eventually(async () => expect((await checkout.hook('SessionStart', { source })).context).toContain(WHAT));
      }
    }));

  it('does not repeat itself on every prompt when the disk fills up in mid-session', () =>
    withScene(async ({ checkout }) => {
      await startSession(checkout);
      await checkout.hook('PreCompact');
      takeABreak(checkout);
      const prompt = () =>
        checkout.run('sh', ['-c', 'ulimit -f 0; exec "$@"', 'sh', process.execPath, HOOK_SCRIPT], {
          input: payloadOf(checkout, 'UserPromptSubmit'),
        });
      const { stdout } = await prompt();
      expect(stdout).toContain('Cannot write');
      expect(stdout).toContain(WHAT);
      expect(await prompt()).toEqual({ code: 0, stdout: '', stderr: '' });
    }));

  it('says once that a folder is in no git repository, and writes nothing there', () =>
    withScene(async ({ checkout }) => {
      const cwd = join(checkout.write(join(checkout.home, 'notes/todo.txt'), ''), '..');
      const results = [
        ...(await wholeSession(checkout, cwd)),
        await checkout.hook('SessionStart', { session_id: 'next' }, { cwd }),
      ];
      expect(told(results, /./)).toEqual([expect.stringContaining('git init')]);
      expect(readdirSync(cwd)).toEqual(['todo.txt']);
    }));

  it('says once that HEAD is detached', () =>
    withScene(async ({ checkout }) => {
      checkout.git('switch', '--quiet', '--detach');
      const results = [...(await wholeSession(checkout)), await checkout.hook('SessionStart', { session_id: 'next' })];
      expect(told(results, /detached/)).toEqual([expect.stringContaining('issueops use')]);
    }));

  it('says once that a settings file broke in mid-session', () =>
    withScene(async ({ checkout }) => {
      await startSession(checkout);
      await checkout.hook('UserPromptSubmit');
      checkout.write('.claude/settings.json', '{"issueops": ');
      const results = [await checkout.hook('UserPromptSubmit'), await checkout.hook('UserPromptSubmit')];
      expect(told(results, /settings\.json/)).toHaveLength(1);
    }));

  it.each(['', 'not json', '[]', '{"hook_event_name":"SessionStart"}'])(
    'exits 0 and tells the model nothing on the input %j',
    (input) =>
      withScene(async ({ checkout }) => {
        const outcome = await checkout.run(process.execPath, [HOOK_SCRIPT], { input });
        expect(outcome).toEqual({ code: 0, stdout: '', stderr: expect.stringMatching(/^issueops: .*\n$/) });
      }),
  );

  it('names the fix for a missing package, then works from an odd path with no execute bits', () =>
    withScene(async ({ checkout }) => {
      const plugin = join(checkout.home, "Zoë's plug ins");
      cpSync(join(PLUGIN_DIR, 'dist'), join(plugin, 'dist'), { recursive: true });
      for (const file of readdirSync(join(plugin, 'dist'))) chmodSync(join(plugin, 'dist', file), 0o644);
      const env = { CLAUDE_ENV_FILE: join(checkout.home, 'session.env') };
      const start = () =>
        checkout.run(process.execPath, [join(plugin, 'dist/hook.js')], {
          env,
          input: payloadOf(checkout, 'SessionStart'),
        });

      expect(await start()).toMatchObject({ code: 0, stdout: expect.stringMatching(/systemMessage.*npm ci/) });
      await checkout.settled();
      symlinkSync(join(WORKSPACE_ROOT, 'node_modules'), join(plugin, 'node_modules'));
      await eventually(async () => expect((await start()).stdout).toContain(WHAT));
      const listed = await checkout.run('bash', ['-c', '. "$CLAUDE_ENV_FILE"; issueops list'], { env });
      expect(listed.stdout).toContain('use-sessions');
    }));
});

describe('git status', () => {
  it.each([undefined, '${CLAUDE_PROJECT_DIR}\\.claude\\state'])(
    'is the same after a whole session in a folder with an odd name, with stateDir %s',
    (stateDir) =>
      withScene(
        async ({ github, checkout }) => {
          checkout.settings({ stateDir });
          checkout.write('src/größe 1.ts', '');
          const status = () => checkout.git('status', '--porcelain', '--untracked-files=all');
          const before = status();
          writeTranscript(checkout.transcriptPath(), { cwd: checkout.path, branch: BRANCH }, [
            { edit: 'src/größe 1.ts' },
          ]);
          await wholeSession(checkout, 'src');
          expect(github.comments(132).at(-1)!.body).toContain('src/größe 1.ts');
          expect(
            existsSync(join(checkout.path, stateDir ? '.claude/state' : '.git/issueops', `${SESSION_ID}.json`)),
          ).toBe(true);
          expect(status()).toBe(before);
        },
        { name: 'my shop (日本) $x' },
      ),
  );

  it("is the same when stateDir names a folder of the user's", () =>
    withScene(async ({ checkout }) => {
      checkout.settings({ stateDir: '.claude' });
      checkout.commit('Configure');
      checkout.write('.claude/agents/reviewer.md', '');
      expect(told(await wholeSession(checkout), /stateDir/)).toHaveLength(1);
      expect(checkout.git('status', '--porcelain', '--ignored')).toBe('?? .claude/agents/');
    }));
});
