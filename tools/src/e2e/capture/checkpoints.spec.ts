import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { BRANCH, CHOICE, end, NEXT, proposal, say, session, SESSIONS } from './scene';
import { standing, start, useScene, usualAnswer, WORK, writes } from './scene';

const scene = useScene();
const POSTGRES = 'Drop that, and keep the sessions in Postgres.';
const reversing = (supersedes: string) => () => ({
  value: { proposals: [proposal(POSTGRES, 'use-postgres', 'Sessions live in Postgres.', { supersedes })] },
});

describe('with autoCapture: local', () => {
  it('briefs, finds and recalls the records as unconfirmed, and keeps them from GitHub, memory and exports', async () => {
    const { github } = scene;
    github.addIssue({ number: 132, title: 'Auth' });
    const checkout = scene.clone('feat/132-auth', { autoCapture: 'local' });
    checkout.settings({});
    checkout.write('src/login.ts', '');
    await session(checkout);

    const { context, systemMessage, id } = await start(checkout);
    expect(systemMessage).toBe(
      'issueops: #132, 1 decision (1 unconfirmed), 1 note (1 unconfirmed). Next: add the logout route.',
    );
    expect(context).toContain(`- 132/use-sessions (unconfirmed): “${SESSIONS}”`);
    expect(context).toContain(`- Next (unconfirmed): “${NEXT}”`);
    expect((await checkout.cli(['search', 'sessions'])).stdout).toMatch(/use-sessions.*\[unconfirmed/);
    const read = { session_id: id, tool_name: 'Read', tool_input: { file_path: join(checkout.path, 'src/login.ts') } };
    expect((await checkout.hook('PostToolUse', read)).context).toContain('132/use-sessions (unconfirmed');

    expect(github.comments()).toMatchObject([{ body: expect.stringContaining('src/login.ts') }]);
    expect(github.comments()[0]!.body).not.toMatch(/sessions|logout|token/i);
    expect(existsSync(join(dirname(checkout.transcriptPath()), 'memory/MEMORY.md'))).toBe(false);
    expect((await checkout.cli(['export', '--format', 'agents-md', '--output', '-'])).stdout).not.toContain(SESSIONS);
    expect((await checkout.cli(['list', '--all', '--delivery', 'draft', '--json'])).json()).toEqual([]);
    expect(scene.model.requests).toHaveLength(1);
  });

  it('shows a confirmed decision that a later session reversed as in doubt, until someone confirms the reversal', async () => {
    scene.github.addIssue({ number: 132 });
    const checkout = scene.clone('feat/132-auth', { autoCapture: 'local' });
    await checkout.cli(['decide', 'use-redis', '--what', 'Sessions live in Redis.']);
    scene.answer = reversing('132/use-redis');
    await session(checkout, [{ prompt: POSTGRES }, { say: 'Done.' }]);

    expect((await start(checkout)).context).toContain(
      '132/use-redis (a later session seems to have reversed this: 132/use-postgres)',
    );
    expect(await standing(checkout)).toEqual(['use-postgres?', 'use-redis']);
    await checkout.cli(['publish', 'use-postgres']);
    expect(await standing(checkout.clone({ env: scene.github.env('bob') }))).toEqual(['use-postgres']);
  });

  it('reads only what is new at a compaction, a push and the end, each time with the handoff so far', async () => {
    const checkout = scene.clone(BRANCH, { autoCapture: 'local' });
    const { id: session_id } = await start(checkout);
    say(checkout, session_id, WORK);
    await checkout.hook('SessionStart', { session_id, source: 'compact' });
    await checkout.settled();
    scene.answer = reversing('use-sessions');
    say(checkout, session_id, [{ prompt: POSTGRES }, { say: 'Done.' }]);
    for (const command of ['git status', 'git -C . push -u origin HEAD']) {
      await checkout.hook('PostToolUse', { session_id, tool_input: { command } });
      await checkout.settled();
    }
    await end(checkout, session_id);

    const [first, second, ...more] = scene.model.requests.map(({ text }) => /<dialogue>[^]*/.exec(text)![0]);
    expect([first, second, more]).toEqual([expect.stringContaining(CHOICE), expect.not.stringContaining(CHOICE), []]);
    expect(scene.model.requests[1]!.text).toContain(NEXT);
    expect(await standing(checkout)).toEqual(['no-token-logs?', 'use-postgres?']);
  });

  it('withdraws what it noted from a turn that was rewound afterwards', async () => {
    const checkout = scene.clone(BRANCH, { autoCapture: 'local' });
    const { id } = await start(checkout);
    say(checkout, id, WORK);
    await checkout.hook('PreCompact', { session_id: id });
    await checkout.settled();
    say(checkout, id, [{ rewind: 1 }, { prompt: 'Leave the logs as they are.' }, { say: 'Left.' }]);
    await end(checkout, id);
    expect(await standing(checkout)).toEqual(['use-sessions?']);
  });

  it('asks no model about a greeting', async () => {
    await session(scene.clone(BRANCH, { autoCapture: 'local' }), [{ prompt: 'hi' }, { say: 'Hello.' }]);
    expect(scene.model.requests).toEqual([]);
  });

  it("stops at the day's cap across clones, says so once, and reads the rest when there is room", async () => {
    await session(scene.clone(BRANCH, { autoCapture: 'local' }));
    const ledger = join(scene.sandbox.home, '.local/state/issueops/spend.json');
    const spent = JSON.parse(readFileSync(ledger, 'utf8'));
    expect(spent.dollars).toBeCloseTo(0.00014, 6);

    const checkout = scene.clone(BRANCH, { autoCapture: 'local' });
    checkout.write(ledger, JSON.stringify({ ...spent, dollars: 0.999 }));
    await session(checkout);
    const told = [await start(checkout), await start(checkout)].map(({ systemMessage = '' }) =>
      systemMessage.includes('maxDailyCost'),
    );
    expect([told, scene.model.requests.length]).toEqual([[true, false], 1]);

    checkout.write(ledger, JSON.stringify({ ...spent, day: 'yesterday', dollars: 0.999 }));
    await start(checkout);
    expect(await standing(checkout)).toEqual(['no-token-logs?', 'use-sessions?']);
  });

  it('does not give up on a model that is away', async () => {
    const checkout = scene.clone(BRANCH, { autoCapture: 'local' });
    checkout.env.ISSUEOPS_POLL_MS = '1';
    scene.answer = () => ({ status: 529 });
    await session(checkout);
    for (let round = 0; round < 3; round++) await start(checkout);
    scene.answer = usualAnswer;
    await start(checkout);
    expect(await standing(checkout)).toEqual(['no-token-logs?', 'use-sessions?']);
  });

  it('tries a failed checkpoint again at the next start, and gives up after three', async () => {
    const checkout = scene.clone(BRANCH, { autoCapture: 'local' });
    scene.answer = () => ({ text: 'No JSON.' });
    await session(checkout);
    const told = [];
    for (let round = 0; round < 4; round++)
      told.push((await start(checkout)).systemMessage?.includes('did not finish'));
    expect([told, scene.model.requests.length]).toEqual([[true, false, false, false], 3]);
  });
});

describe("a cloned repository's settings", () => {
  it.each([
    ['.claude/settings.json', { issueops: { autoCapture: 'team' } }],
    ['.claude/settings.local.json', { issueops: { autoCapture: 'team' } }],
    ['.claude/settings.json', { pluginConfigs: { 'issueops@issueops': { options: { autoCapture: 'team' } } } }],
  ])('spend and share nothing, from %s with %j', async (file, settings) => {
    scene.github.addIssue({ number: 132, title: 'Auth' });
    const checkout = scene.clone('feat/132-auth');
    checkout.write(file, JSON.stringify(settings));
    checkout.commit('Add settings');
    Object.assign(checkout.env, { CLAUDE_PLUGIN_OPTION_AUTOCAPTURE: 'team' });
    await session(checkout);
    expect([scene.model.requests, writes(scene.github)]).toEqual([[], []]);
  });
});

it("lets the issueops key win over the plugin's option, and makes no unconfirmed record in a CI run", async () => {
  const checkout = scene.clone();
  const pluginConfigs = { 'issueops@issueops': { options: { autoCapture: 'local' } } };
  checkout.write(join(checkout.home, '.claude/settings.json'), JSON.stringify({ pluginConfigs }));
  const mode = async (env = {}) => /autoCapture is "(\w+)"/.exec((await checkout.cli(['doctor'], { env })).stdout)?.[1];
  expect([await mode(), await mode({ GITHUB_ACTIONS: 'true' })]).toEqual(['local', 'off']);
  checkout.settings({ autoCapture: 'off' }, 'user');
  expect(await mode()).toBe('off');
});
