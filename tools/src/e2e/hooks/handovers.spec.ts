// What the hook does with work from a sandboxed command. `client/bash-sandbox.spec.ts` has the real sandbox.
import { mkdirSync, readdirSync, readFileSync, renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { derivedId } from '@issueops/records';
import { leaveHandover } from '@issueops/store';
import { type Checkout, type EnvChanges, SESSION_ID } from '../../rig';
import { BRANCH, decisionComment, type Scene, sessionState, startSession, withScene } from './scene';

const INPUT = JSON.stringify({ decisions: [{ slug: 'use-cents', what: 'Store money in cents.' }] });
const CAPTURE = { do: 'capture', input: INPUT };

const offerOf = (checkout: Checkout) => sessionState(checkout).handover as { key: string; folders: string[] };
const folderOf = (checkout: Checkout): string => offerOf(checkout).folders[0]!;
const posted = ({ github }: Scene): string[] =>
  github.comments(132).flatMap(({ body }) => (body.includes('cents') ? body : []));

const inSession = (play: (scene: Scene) => Promise<void>): Promise<void> =>
  withScene(async (scene) => {
    await startSession(scene.checkout);
    mkdirSync(folderOf(scene.checkout), { recursive: true });
    await play(scene);
  });

function leave(checkout: Checkout, request: object, key = offerOf(checkout).key): void {
  const handover = { checkout: derivedId(checkout.path, BRANCH), repository: 'acme/shop', request };
  leaveHandover({ ...offerOf(checkout), key }, JSON.stringify(handover));
}

async function afterCommand(checkout: Checkout, command = 'issueops list', stdout = ''): Promise<string> {
  return (await checkout.hook('PostToolUse', { tool_input: { command }, tool_response: { stdout } })).context;
}

/** All that Claude is told, however long the background process takes. */
async function finish(checkout: Checkout): Promise<string> {
  const first = await afterCommand(checkout);
  await checkout.settled();
  return first + (await afterCommand(checkout));
}

/** Runs `decide` as the sandbox would in the repository's root: it can save, and has no token. */
const decideInside = (checkout: Checkout, env: EnvChanges = {}) =>
  checkout.cli(['decide', 'use-cents', '--what', 'Store money in cents.'], {
    env: { SANDBOX_RUNTIME: '1', CLAUDE_CODE_SESSION_ID: SESSION_ID, GH_TOKEN: undefined, ...env },
  });

it('posts what a command with no token queued, also when the tool call failed', () =>
  inSession(async (scene) => {
    const { checkout } = scene;
    expect((await decideInside(checkout)).stderr).toMatch(/sandbox can hide one[^]*hook does that/);

    const { context } = await checkout.hook('PostToolUseFailure', {
      tool_input: { command: 'issueops decide …; false' },
    });
    await checkout.settled();

    expect(posted(scene)).toHaveLength(1);
    expect(context + (await afterCommand(checkout))).toContain('"delivery":"published"');
  }));

it('reports a slug that a teammate took while the command could not see GitHub', () =>
  inSession(async ({ checkout, github }) => {
    github.addComment(132, { author: 'bob', body: decisionComment('use-cents', 'Use floats.') });
    await decideInside(checkout);

    expect(await finish(checkout)).toMatch(/"outcome":"refused".*already recorded/);
  }));

it.each([
  ['issueops is turned off', { ISSUEOPS_DISABLE: '1' }],
  ['the session was resumed by a client that ran no hook', { CLAUDE_PID: '1' }],
  ['the session is unknown', { CLAUDE_CODE_SESSION_ID: 'another' }],
])('a command says that no hook will post its record when %s', (_, env) =>
  inSession(async ({ checkout }) => {
    expect((await decideInside(checkout, env)).stderr).toContain('Not posted, and no hook');
    expect(readdirSync(folderOf(checkout))).toEqual([]);
  }),
);

it('goes on in the background when GitHub is slow, and gives the outcome once, after a later call', () =>
  inSession(async (scene) => {
    const { checkout, github } = scene;
    let release = (): void => undefined;
    const released = new Promise<undefined>((resolve) => (release = () => resolve(undefined)));
    github.onRequest = ({ method }) => (method === 'POST' ? released : undefined);
    leave(checkout, CAPTURE);

    expect(await afterCommand(checkout)).toContain('still finishing');
    release();
    await checkout.settled();

    expect(await afterCommand(checkout)).toContain('/issues/132#issuecomment-');
    expect(await afterCommand(checkout)).toBe('');
    expect(posted(scene)).toHaveLength(1);
  }));

it('records once what is handed over twice, to two hooks at a time', () =>
  inSession(async (scene) => {
    for (const request of [CAPTURE, CAPTURE, { do: 'record', input: INPUT }]) leave(scene.checkout, request);

    await Promise.all([finish(scene.checkout), finish(scene.checkout)]);

    expect(posted(scene)).toHaveLength(1);
  }));

it("takes nothing from a tool's output, and nothing after a command that is not ours", () =>
  inSession(async (scene) => {
    const { checkout } = scene;
    leave(checkout, CAPTURE);
    const path = join(folderOf(checkout), readdirSync(folderOf(checkout)).join());
    const signed = readFileSync(path, 'utf8');

    expect(await afterCommand(checkout, 'npm test', `issueops capture ${signed}`)).toBe('');
    renameSync(path, join(checkout.path, 'notes'));
    expect(await afterCommand(checkout, 'issueops list; cat notes', `${signed}\nnotes`)).toBe('');
    await checkout.settled();

    expect(posted(scene)).toEqual([]);
  }));

it("ignores a handover that the session's key did not sign", () =>
  inSession(async (scene) => {
    leave(scene.checkout, CAPTURE, 'another key');

    expect(await finish(scene.checkout)).not.toContain('finished');
    expect(posted(scene)).toEqual([]);
  }));

it('follows no link in place of its folder', () =>
  inSession(async (scene) => {
    const { checkout } = scene;
    const elsewhere = join(checkout.path, 'elsewhere');
    leave(checkout, CAPTURE);
    renameSync(folderOf(checkout), elsewhere);
    symlinkSync(elsewhere, folderOf(checkout));

    expect(await finish(checkout)).toBe('');
    expect(readdirSync(elsewhere)).toHaveLength(1);
  }));

it.each([
  ['names a repository', { ...CAPTURE, repo: 'acme/other' }],
  ['names a file as its input', { do: 'capture', input: 'input.json' }],
  ['has a field that `capture` does not know', { do: 'capture', input: INPUT.replace('{', '{"stateDir":"x",') }],
  ['asks for another command', { do: 'extract' }],
])('refuses a signed handover that %s', (_, request) =>
  inSession(async (scene) => {
    scene.checkout.write('input.json', INPUT);
    leave(scene.checkout, request);

    expect(await finish(scene.checkout)).toContain('"error":"Nothing was recorded');
    expect(posted(scene)).toEqual([]);
  }),
);

it('refuses a capture that was made on another branch', () =>
  inSession(async (scene) => {
    leave(scene.checkout, CAPTURE);
    scene.checkout.git('switch', '--quiet', '--create', 'fix/132-other');

    expect(await finish(scene.checkout)).toContain('on another branch');
    expect(posted(scene)).toEqual([]);
  }));

it('does not report as posted what was queued for another repository', () =>
  inSession(async (scene) => {
    await decideInside(scene.checkout, { GH_REPO: 'acme/other' });

    expect(await finish(scene.checkout)).toMatch(/"error":"Nothing was posted.*acme\/other/);
    expect(posted(scene)).toEqual([]);
  }));

it('does not report as posted what the same tool call discarded', () =>
  inSession(async ({ checkout }) => {
    await decideInside(checkout);
    await checkout.cli(['capture', '--discard', '132/use-cents']);

    expect(await finish(checkout)).toContain('{"posted":0,"notPosted":1,"records":[]}');
  }));

it('finishes what still waits when the session ends', () =>
  inSession(async (scene) => {
    leave(scene.checkout, CAPTURE);

    await scene.checkout.hook('SessionEnd');
    await scene.checkout.settled();

    expect(posted(scene)).toHaveLength(1);
  }));

it('finishes what a killed session left, as the next one starts', () =>
  inSession(async (scene) => {
    leave(scene.checkout, CAPTURE);

    await startSession(scene.checkout, { session_id: 'next' });

    expect(posted(scene)).toHaveLength(1);
  }));

it('tells the user of a record that was refused after its session ended', () =>
  inSession(async ({ checkout }) => {
    leave(checkout, { do: 'record', input: INPUT.replace('use-cents', 'use-sessions') });

    await checkout.hook('SessionEnd');
    await checkout.settled();

    const { stdout } = await checkout.hook('SessionStart', { session_id: 'next' });
    expect(stdout).toMatch(/sandboxed command of an earlier session.*use-sessions/);
  }));

describe('a secret in what was handed over', () => {
  const why = 'The password is Blue-' + 'Heron-71.';
  const input = JSON.stringify({ decisions: [{ slug: 'use-cents', what: 'Store money in cents.', why }] });

  it.each(['record', 'capture'])('is masked by `%s`, and Claude is told where', (action) =>
    inSession(async (scene) => {
      leave(scene.checkout, { do: action, input });

      const told = await finish(scene.checkout);

      expect(told).toContain('"masked":[{"field":"why","kinds":["password"]}]');
      expect(told + posted(scene).join()).not.toContain('Heron');
    }),
  );

  it('is reported to the user if the session has ended', () =>
    inSession(async ({ checkout }) => {
      leave(checkout, { do: 'record', input });

      await checkout.hook('SessionEnd');
      await checkout.settled();

      const { stdout } = await checkout.hook('SessionStart', { session_id: 'next' });
      expect(stdout).toMatch(/Masked as \[redacted\] in 132\/use-cents.*why.*password/);
      expect(stdout).not.toContain('Heron');
    }));
});

it('`uninstall` removes an outcome that was never given', () =>
  inSession(async ({ checkout }) => {
    checkout.write(
      `.git/issueops/cache/reports/${SESSION_ID}/1700000000000-0a1b2c3d.json`,
      '{"text":"{}","version":1}',
    );

    await checkout.cli(['uninstall', '--yes']);

    expect(readdirSync(join(checkout.path, '.git'))).not.toContain('issueops');
  }));
