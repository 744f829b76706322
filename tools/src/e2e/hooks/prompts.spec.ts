import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { derivedId } from '@issueops/records';
import { type Checkout, type HookEvent, SESSION_ID, writeTranscript } from '../../rig';
import {
  BRANCH,
  decisionComment,
  promptUntilBriefed,
  type Scene,
  sessionState,
  startSession,
  statePath,
  takeABreak,
  WHAT,
  withScene,
} from './scene';

const CENTS = 'Store prices in cents.';
function addPricesIssue({ github }: Scene): void {
  github.addIssue({ number: 140, title: 'Prices' });
  github.addComment(140, decisionComment('use-cents', CENTS, { issue: 140 }));
}

/** Runs a hook, and lists what it asked Node to load. */
async function watched(checkout: Checkout, event: HookEvent, fields = {}) {
  const probe = checkout.write(
    join(checkout.home, 'probe.js'),
    `const [Module, fs, names] = [require('module'), require('fs'), []];
     for (const [owner, key] of [[Module, '_load'], [process, 'getBuiltinModule']]) {
       const load = owner[key];
       owner[key] = (name, ...rest) => (names.push(name), load.call(owner, name, ...rest));
     }
     if (process.argv[1].endsWith('hook.js')) process.on('exit', () => fs.writeFileSync(__filename + 'on', JSON.stringify(names.slice(1))));`,
  );
  const result = await checkout.hook(event, fields, { env: { NODE_OPTIONS: `--require ${probe}` } });
  return { ...result, loaded: [...new Set(JSON.parse(readFileSync(`${probe}on`, 'utf8')) as string[])].sort() };
}

describe('a prompt', () => {
  it("brings a teammate's reversal once, and nothing that the model has heard", () =>
    withScene(async ({ github, checkout }) => {
      github.addComment(132, decisionComment('hash-with-argon', 'Hash with Argon2.'));
      await startSession(checkout);
      expect((await checkout.hook('UserPromptSubmit')).stdout).toBe('');

      const links = [{ relation: 'supersedes' as const, id: derivedId('use-sessions'), ref: '132/use-sessions' }];
      github.addComment(132, { author: 'bob', body: decisionComment('use-passkeys', 'Use passkeys.', { links }) });
      github.addComment(132, { author: 'mallory', body: decisionComment('use-plain-text', 'Use plain text.') });
      takeABreak(checkout);
      await checkout.hook('UserPromptSubmit');
      await checkout.settled();

      const { context } = await checkout.hook('UserPromptSubmit');
      expect(context).toContain('Use passkeys.');
      expect(context).toMatch(/use-sessions.*superseded/);
      expect(context).not.toMatch(/Argon2|plain text/);
      expect((await checkout.hook('UserPromptSubmit')).stdout).toBe('');
    }));

  it('refreshes every ten minutes, however many prompts came in between', () =>
    withScene(async ({ checkout, github }) => {
      await startSession(checkout);
      github.addComment(132, { author: 'bob', body: decisionComment('use-passkeys', 'Use passkeys.') });
      const sixMinutesEarlier = (time: string | null) => time && new Date(Date.parse(time) - 6 * 60_000).toISOString();
      for (const isDue of [false, true]) {
        const { last_prompt_at, last_sync_at, ...rest } = sessionState(checkout);
        const times = {
          last_prompt_at: sixMinutesEarlier(last_prompt_at),
          last_sync_at: sixMinutesEarlier(last_sync_at),
        };
        checkout.write(statePath(checkout, `${SESSION_ID}.json`), JSON.stringify({ ...rest, ...times }));
        github.requests.length = 0;
        await checkout.hook('UserPromptSubmit', { prompt: 'Why did we choose this?' });
        await checkout.settled();
        expect(github.requests.length > 0).toBe(isDue);
      }
      expect((await checkout.hook('UserPromptSubmit')).context).toContain('Use passkeys.');
    }));

  it('brings what was recorded in a terminal, but not what the session recorded itself', () =>
    withScene(async ({ checkout }) => {
      await startSession(checkout);
      await checkout.cli(['note', 'learning', 'Said by the session'], { env: { CLAUDE_CODE_SESSION_ID: SESSION_ID } });
      await checkout.cli(['note', 'blocker', 'Typed in a terminal']);
      const { context } = await checkout.hook('UserPromptSubmit');
      expect(context).toContain('Typed in a terminal');
      expect(context).not.toContain('Said by the session');
    }));

  it('briefs anew when a branch or a pin changes the issue, and not for another branch of the same issue', () =>
    withScene(async (scene) => {
      const { checkout } = scene;
      addPricesIssue(scene);
      await startSession(checkout);
      checkout.git('switch', '--quiet', '--create', 'fix/140-prices');
      const context = await promptUntilBriefed(checkout);
      expect(context).toContain(CENTS);
      expect(context).not.toContain(WHAT);

      await checkout.cli(['use', '132']);
      expect(await promptUntilBriefed(checkout)).toContain(WHAT);
      checkout.git('switch', '--quiet', BRANCH);
      expect((await checkout.hook('UserPromptSubmit')).context).toBe('');
      expect(sessionState(checkout)).toMatchObject({ issue_number: 132, branch: BRANCH });
    }));
});

describe('a compaction', () => {
  const steps = [{ prompt: 'Add the logout route.' }, { edit: 'src/logout.ts' }];

  it('is followed by the decisions and the request in hand; that and an idle prompt load no package and ask nobody', () =>
    withScene(async ({ github, checkout }) => {
      expect((await watched(checkout, 'SessionStart')).loaded.join()).toContain('@octokit');
      await startSession(checkout);
      await checkout.hook('UserPromptSubmit');
      const requests = github.requests.length;

      expect(await watched(checkout, 'UserPromptSubmit')).toMatchObject({
        stdout: '',
        loaded: ['node:fs', 'node:path'],
      });
      writeTranscript(checkout.transcriptPath(), { cwd: checkout.path, branch: BRANCH }, steps);
      expect((await checkout.hook('PreCompact')).stdout).toMatch(/^[^{].*decision/);
      expect(sessionState(checkout)).toMatchObject({ pending_restore: true, compact_count: 1 });

      const { context, loaded } = await watched(checkout, 'SessionStart', { source: 'compact' });
      for (const text of [WHAT, 'Add the logout route.', 'src/logout.ts']) expect(context).toContain(text);
      expect(loaded).toEqual(['./events.js', 'node:fs', 'node:path']);
      expect((await checkout.hook('UserPromptSubmit')).stdout).toBe('');
      await checkout.settled();
      expect(github.requests).toHaveLength(requests);
    }));

  it("in a subagent gives it the decisions back, and changes none of the main session's state", () =>
    withScene(async ({ checkout }) => {
      await startSession(checkout);
      writeTranscript(checkout.transcriptPath(), { cwd: checkout.path, branch: BRANCH }, steps);
      const before = sessionState(checkout);
      await checkout.hook('PreCompact', { agent_id: 'a1' });
      const { context } = await checkout.hook('SessionStart', { source: 'compact', agent_id: 'a1' });
      expect(context).toContain(WHAT);
      expect(context).not.toContain('logout');
      expect(sessionState(checkout)).toEqual(before);
    }));

  it('after a change of branch in the same turn leaves the new issue to be fetched by the next prompt', () =>
    withScene(async (scene) => {
      const { checkout } = scene;
      await startSession(checkout);
      await checkout.hook('UserPromptSubmit');
      addPricesIssue(scene);
      checkout.git('switch', '--quiet', '--create', 'fix/140-prices');
      await checkout.hook('PreCompact');
      await checkout.hook('SessionStart', { source: 'compact' });
      expect(await promptUntilBriefed(checkout)).toContain(CENTS);
    }));

  it('still instructs the summariser and restores the decisions when the transcript cannot be read', () =>
    withScene(async ({ checkout }) => {
      await startSession(checkout);
      expect((await checkout.hook('PreCompact', { transcript_path: checkout.home })).stdout).toContain('decision');
      expect((await checkout.hook('UserPromptSubmit')).context).toContain(WHAT);
    }));
});

it('fits 300 decisions into the budget, with the next step first and the rest counted', () =>
  withScene(async ({ github, checkout }) => {
    for (let at = 1; at < 300; at++)
      github.addComment(132, decisionComment(`choice-${at}`, `Choice ${at} ${'👩‍👩‍👧 '.repeat(30)}`));
    await checkout.cli(['note', 'task', 'Wire up the logout route']);
    const { context } = await startSession(checkout);
    const shown = new Set(context.match(/choice-\d+/g)).size;
    expect(context.length).toBeLessThanOrEqual(6000);
    expect(context).toMatch(/^(?:(?!choice-)[^])*Wire up the logout route[^]*choice-299/);
    expect(context).toMatch(new RegExp(`\\b${300 - shown} decisions[^]*issueops list`));
    expect(context.replaceAll('👩‍👩‍👧', '')).not.toMatch(/👩|👧|\u200D|\p{Surrogate}/u);
  }));

it('answers each payload recorded from the client in the form that its event takes', () =>
  withScene(async ({ checkout }) => {
    await startSession(checkout);
    const folder = join(__dirname, 'fixtures');
    for (const name of readdirSync(folder)) {
      const recorded = JSON.parse(readFileSync(join(folder, name), 'utf8')) as { hook_event_name: HookEvent };
      const event = recorded.hook_event_name;
      const fields = { ...recorded, cwd: checkout.path, transcript_path: checkout.transcriptPath() };
      const { code, stderr, stdout, output, context } = await checkout.hook(event, fields);
      expect({ name, code, stderr }).toEqual({ name, code: 0, stderr: '' });
      if (event === 'PreCompact') expect(stdout).toMatch(/^[^{]/);
      else if (event === 'SessionEnd' || event === 'Stop') expect(stdout).toBe('');
      else if (event !== 'UserPromptSubmit' || context) {
        expect(output?.hookSpecificOutput).toEqual({
          hookEventName: event,
          additionalContext: expect.stringContaining(WHAT),
        });
      }
    }
  }));

it.each([
  ['enabled: false', { enabled: false }, {}],
  ['ISSUEOPS_DISABLE=1', {}, { ISSUEOPS_DISABLE: '1' }],
])('does nothing at all with %s', (_, settings, env) =>
  withScene(async ({ github, checkout }) => {
    checkout.settings(settings);
    for (const event of ['SessionStart', 'UserPromptSubmit', 'PreCompact', 'SessionEnd'] as const) {
      expect(await checkout.hook(event, {}, { env })).toMatchObject({ code: 0, stdout: '' });
    }
    expect(github.requests).toEqual([]);
    expect(existsSync(statePath(checkout))).toBe(false);
  }),
);
