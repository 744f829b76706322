import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type Checkout, CLI_SCRIPT, HOOK_SCRIPT, type Outcome, PLUGIN_DIR, WORKSPACE_ROOT } from '../../rig';
import { payloadOf, startSession, statePath, WHAT, withScene } from '../hooks/scene';

type Runner = (checkout: Checkout, command: string[], input?: string) => Promise<Outcome>;

const decide = (slug: string): string[] => ['decide', slug, '--what', `Choose ${slug}.`, '--why', 'It is simpler.'];

/** The sandbox's PATH lacks the system's tools. Only the wrapper gets them, and not the command that it runs. */
const SYSTEM = { PATH: '/usr/bin:/bin' };
const wrapped = ({ env }: Checkout, command: string[]): string[] => ['env', `PATH=${env.PATH}`, ...command];

/** A real full disk, mounted where only this command sees it. Where mounting is not allowed, no file may grow. */
const onFullDisk: Runner = async (checkout, command, input) => {
  const [state, saved] = [statePath(checkout), `${statePath(checkout)}.saved`];
  if (spawnSync('unshare', ['-rm', 'mount', '-t', 'tmpfs', 'none', state], { env: SYSTEM }).status !== 0)
    return checkout.run('sh', ['-c', 'ulimit -f 0; exec "$@"', 'sh', ...command], { input });
  renameSync(state, saved);
  mkdirSync(state);
  const script = `disk=$1 saved=$2; shift 2
    mount -t tmpfs -o size=1m none "$disk" && cp -R "$saved/." "$disk" || exit 99
    head -c 2000000 /dev/zero >"$disk/filler" 2>/dev/null
    "$@"; code=$?
    rm -r "$saved"; cp -R "$disk" "$saved" 2>/dev/null; rm "$saved/filler"; exit $code`;
  const outcome = await checkout.run(
    'unshare',
    ['-rm', 'sh', '-c', script, 'sh', state, saved, ...wrapped(checkout, command)],
    { input, env: SYSTEM },
  );
  await checkout.settled();
  rmSync(state, { recursive: true });
  renameSync(saved, state);
  return outcome;
};

/** Permissions stop root only once it gives up overriding them. */
const onReadOnlyFolder: Runner = async (checkout, command, input) => {
  const chmod = (mode: string) => execFileSync('chmod', ['-R', mode, statePath(checkout)], { env: SYSTEM });
  const [program, ...args] =
    process.getuid?.() === 0
      ? ['setpriv', '--bounding-set=-dac_override', ...wrapped(checkout, command)]
      : wrapped(checkout, command);
  chmod('a-w');
  try {
    const outcome = await checkout.run(program!, args, { input, env: SYSTEM });
    await checkout.settled();
    return outcome;
  } finally {
    chmod('u+w');
  }
};

it.each([
  ['a full disk', onFullDisk],
  ['a read-only state folder', onReadOnlyFolder],
])('%s fails no hook, refuses a new record with the fix, and keeps a queued one', (_, run) =>
  withScene(async ({ github, checkout }) => {
    await startSession(checkout);
    await checkout.cli(decide('queued-before'), { env: { GH_TOKEN: undefined } });
    const cli = (args: string[]) => run(checkout, [process.execPath, CLI_SCRIPT, ...args]);
    const fix = /Cannot write to .*issueops\.stateDir/;

    expect(await cli(decide('refused'))).toMatchObject({ code: 1, stderr: expect.stringMatching(fix) });
    expect(await cli(['doctor'])).toMatchObject({ code: 1, stdout: expect.stringMatching(fix) });
    expect(await cli(['brief'])).toMatchObject({ code: 0, stdout: expect.stringContaining(WHAT) });
    for (const event of ['SessionStart', 'PreCompact', 'SessionEnd'])
      expect(await run(checkout, [process.execPath, HOOK_SCRIPT], payloadOf(checkout, event))).toMatchObject({
        code: 0,
        stderr: '',
      });

    expect((await checkout.cli(['sync'])).code).toBe(0);
    expect(github.comments(132).filter(({ body }) => body.includes('Choose queued-before.'))).toHaveLength(1);
  }),
);

it('doctor names a package that only some commands load, and the fix', () =>
  withScene(async ({ checkout }) => {
    const plugin = join(checkout.home, 'plugin');
    for (const name of ['dist', 'package.json'])
      cpSync(join(PLUGIN_DIR, name), join(plugin, name), { recursive: true });
    const { dependencies } = JSON.parse(readFileSync(join(plugin, 'package.json'), 'utf8')) as { dependencies: object };
    for (const name of Object.keys(dependencies).filter((each) => each !== '@anthropic-ai/sdk')) {
      mkdirSync(join(plugin, 'node_modules', name, '..'), { recursive: true });
      symlinkSync(join(WORKSPACE_ROOT, 'node_modules', name), join(plugin, 'node_modules', name));
    }
    expect(await checkout.run(process.execPath, [join(plugin, 'dist', basename(CLI_SCRIPT)), 'doctor'])).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/@anthropic-ai\/sdk is not installed.*npm ci/),
    });
  }));

it('input with no end is refused at its limit', () =>
  withScene(async ({ checkout }) => {
    const endless = (...args: string[]) =>
      checkout.run('sh', ['-c', 'command -p yes 2>/dev/null | "$@"', 'sh', process.execPath, CLI_SCRIPT, ...args]);
    const over = (size: number) => ({ code: 2, stderr: expect.stringContaining(`over ${size} MB`) });
    checkout.write(
      '.claude-issueops/issue-rules.yaml',
      'version: 1\nrules:\n  - id: kind\n    require:\n      labels: { oneOf: [bug] }\n',
    );
    expect(await endless('capture', '--input', '-')).toMatchObject(over(10));
    expect(await endless('lint', '--file', '-')).toMatchObject(over(100));
    mkdirSync(join(checkout.path, '.claude'));
    symlinkSync('/dev/zero', join(checkout.path, '.claude/settings.json'));
    expect(await checkout.cli(['list'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('not a regular file'),
    });
  }));

it('waits for input on a stdin that was left non-blocking', () =>
  withScene(async ({ checkout }) => {
    // Opening process.stdin makes it non-blocking. The input is sent only once the command is waiting for it.
    const preload = checkout.write(
      join(checkout.home, 'preload.js'),
      `process.stdin.once('newListener', () => setImmediate(() => process.stderr.write(' ')));`,
    );
    const child = checkout.spawn(process.execPath, ['-r', preload, CLI_SCRIPT, 'capture', '--input', '-']);
    child.stderr.once('data', () => child.stdin.end('{"notes":[{"kind":"task","text":"Add logout."}]}'));
    expect(await child.outcome).toMatchObject({ code: 0, stdout: expect.stringContaining('132/add-logout') });
  }));
