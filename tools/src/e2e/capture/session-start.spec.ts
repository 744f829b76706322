import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHOICE, end, say, session, start, useScene, WORK, writes } from './scene';

const scene = useScene();

describe('where it left off', () => {
  it('comes only to the same branch, outlasts a greeting, and holds nothing private or rewound', async () => {
    const checkout = scene.clone();
    const dropped = [
      { prompt: 'Let us go with MongoDB instead, for the carts.' },
      { say: 'MongoDB it is.' },
      { rewind: 1 },
    ];
    await session(checkout, [
      ...WORK,
      ...dropped,
      { prompt: 'Name it well. <private>Northwind buys us.</private>' },
      { say: 'Named.' },
    ]);
    await session(checkout, [{ prompt: 'hi' }, { say: 'Hello.' }]);

    expect((await start(checkout)).context).toContain(CHOICE);
    expect((await start(checkout.worktree('ana/other'))).context).toBe('');
    const folder = join(checkout.path, '.git/issueops');
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.json'));
    expect(files.map((name) => readFileSync(join(folder, name), 'utf8')).join()).not.toMatch(/Northwind|MongoDB/);
    expect([scene.model.requests, writes(scene.github)]).toEqual([[], []]);
  });

  it('is there at once after /clear, before the old session has been wound up', async () => {
    const checkout = scene.clone();
    say(checkout, (await start(checkout)).id, WORK);
    expect((await checkout.hook('SessionStart', { session_id: 'cleared', source: 'clear' })).context).toContain(CHOICE);
  });

  it('keeps the task through a session that was only told to carry on', async () => {
    const checkout = scene.clone();
    await session(checkout, WORK.slice(0, 3));
    await session(checkout, [{ prompt: 'continue' }, { edit: 'src/logout.ts' }, { say: 'Logout is written.' }]);
    expect((await start(checkout)).context).toMatch(/server-side sessions[^]*Logout is written/);
  });

  it('is not kept with fallbackSummary off', async () => {
    const checkout = scene.clone(undefined, { fallbackSummary: false });
    await session(checkout);
    expect((await start(checkout)).context).not.toContain(CHOICE);
  });
});

describe('the line at the start', () => {
  const close = [
    'capture',
    '--close',
    '--input',
    '{"decisions":[{"slug":"use-redis","what":"Use Redis."}],"handoff":{"next":["Add the logout route."]}}',
  ];
  const firstLine = async (...args: Parameters<typeof start>) => (await start(...args)).systemMessage?.split('\n')[0];

  it('gives the issue, its decisions and the next step, unless it is turned off', async () => {
    scene.github.addIssue({ number: 132 });
    const checkout = scene.clone('feat/132-auth', { autoCapture: 'local' });
    await checkout.cli(close);
    expect(await firstLine(checkout)).toBe('issueops: #132, 1 decision. Next: add the logout route.');
    checkout.settings({ briefing: { announce: false } });
    expect(await firstLine(checkout)).toBeUndefined();
  });

  it('says, as the briefing does, that a next step is older than what came after it', async () => {
    scene.github.addIssue({ number: 132 });
    const checkout = scene.clone('feat/132-auth');
    await checkout.cli(close);
    await session(checkout, [{ prompt: 'Drop Redis, use Postgres for the sessions.' }, { say: 'Done.' }]);
    checkout.git(
      'commit',
      '--allow-empty',
      '--message',
      'Add logout',
      '--date',
      new Date(Date.now() + 2000).toISOString(),
    );

    const { systemMessage, context } = await start(checkout);
    expect(systemMessage).toContain('Next (older than 1 later commit and 1 later session): add the logout route.');
    expect(context).toContain('- Next (older than 1 later commit and 1 later session, so it may be done)');
    expect(context).toMatch(/may overrule older records.*\n.*Drop Redis, use Postgres/);
  });

  it('counts work that the same session did after it wrote the step', async () => {
    scene.github.addIssue({ number: 132 });
    const checkout = scene.clone('feat/132-auth');
    const { id } = await start(checkout);
    await checkout.cli(close, { env: { CLAUDE_CODE_SESSION_ID: id } });
    say(checkout, id, [{ edit: 'src/logout.ts' }]);
    await end(checkout, id);
    expect(await firstLine(checkout.clone({ env: scene.github.env('bob') }))).toContain(
      'Next (older than later work in its session)',
    );
  });

  it('tells a user of autoCapture once, whatever the project', async () => {
    const told = [await firstLine(scene.clone()), await firstLine(scene.clone())];
    expect(told).toEqual([expect.stringContaining('autoCapture'), undefined]);
  });
});
