import { at, closeScenes, startScene } from '@issueops/scene';
import { decide, refs } from '../../fixtures/testing';
import { record } from './record';
import { retire } from './retire';

afterEach(closeScenes);

const PATHS = { paths: ['src/auth/**'] };

it.each<[object, object]>([
  [
    { what: 'Sessions in Redis.', ...PATHS },
    { what: 'Sessions in Postgres, not Redis.', ...PATHS },
  ],
  [
    { what: 'Sessions are stored in Redis.', ...PATHS },
    { what: 'Use Postgres instead of Redis.', paths: ['src/auth/store.ts'] },
  ],
  [
    { what: 'Sessions are stored in Redis.', scope: 'cross-issue' },
    { what: 'Store sessions in Postgres.', alternatives: ['Redis -> costs too much'] },
  ],
  [
    { what: 'Sessions are stored in Redis.', alternatives: ['Postgres -> slow'], ...PATHS },
    { what: 'Sessions go in Postgres.', ...PATHS },
  ],
  [{ what: 'Never log request bodies.', scope: 'cross-issue' }, { what: 'Log request bodies at debug level.' }],
  [
    { what: 'Sessions in Redis.', ...PATHS },
    { what: 'Move sessions from Redis to Postgres.', ...PATHS },
  ],
  [
    { what: 'Store sessions in Redis.', ...PATHS },
    { what: 'Store sessions in Postgres.', ...PATHS },
  ],
  [{ what: 'Use npm.', scope: 'cross-issue' }, { what: 'Use pnpm instead of npm.' }],
  [
    { what: 'Run tests with Jest.', scope: 'cross-issue' },
    { what: 'Tests run under Vitest.', alternatives: ['Jest: too slow'] },
  ],
])('names the record that a new one seems to reverse: %j', async (first, second) => {
  const { repo } = await startScene();
  await decide(repo, { slug: 'old', ...first }, 120);
  const { outcome, message } = await decide(repo, { slug: 'new', ...second });
  expect([outcome, message]).toEqual([
    'recorded',
    expect.stringMatching(/seems to reverse 120\/old.*--supersedes 120\/old/),
  ]);
});

it.each<[object, object]>([
  [
    { what: 'Sessions in Redis.', ...PATHS },
    { what: 'Sessions in Redis expire after a day.', ...PATHS },
  ],
  [
    { what: 'Sessions in Redis.', ...PATHS },
    { what: 'Orders in Postgres, not Redis.', paths: ['src/orders'] },
  ],
  [{ what: 'Sessions in Redis.', scope: 'cross-issue' }, { what: 'Queue jobs in SQS, not Redis.' }],
  [
    { what: 'Sessions in Postgres, not Redis.', ...PATHS },
    { what: 'Tokens in Postgres, not Redis.', ...PATHS },
  ],
  [
    { what: 'Sessions in Redis.', ...PATHS },
    { what: 'Sessions in Postgres, not Redis.', supersedes: ['120/old'], ...PATHS },
  ],
  [
    { what: 'Cache product pages in Redis.', ...PATHS },
    { what: 'Keep sessions in Postgres, not Redis.', ...PATHS },
  ],
  [
    { what: 'Use Redis for rate limits.', ...PATHS },
    { what: 'Do not use Redis for sessions.', ...PATHS },
  ],
  [
    { what: 'Move sessions from Redis to Postgres.', ...PATHS },
    { what: 'Sessions in Postgres, not Redis.', ...PATHS },
  ],
])('says nothing of one that it does not: %#', async (first, second) => {
  const { repo } = await startScene();
  await decide(repo, { slug: 'old', ...first }, 120);
  expect(await decide(repo, { slug: 'new', ...second })).toMatchObject({ outcome: 'recorded', message: null });
});

it('skips the same content under another slug, but not on another issue or once the first has ended', async () => {
  const { repo } = await startScene();
  const what = 'Keep logins in server-side sessions.';
  const write = (slug: string, issue?: number) => record(at(repo), { slug, what }, { issue });
  await write('use-sessions');
  expect(await write('server-sessions')).toMatchObject({
    outcome: 'skipped',
    message: expect.stringContaining('132/use-sessions already says this'),
  });
  await write('server-sessions', 120);
  await retire(at(repo), '132/use-sessions', {});
  await write('server-sessions');
  expect(await refs(repo, { all: true })).toEqual(['120/server-sessions', '132/server-sessions']);
});

it('records the same words again for other paths', async () => {
  const { repo } = await startScene();
  for (const part of ['web', 'api'])
    await record(at(repo), { slug: `strict-${part}`, what: 'Be strict.', paths: [part] }, {});
  expect(await refs(repo)).toEqual(['132/strict-api', '132/strict-web']);
});

it.each<[object, RegExp | null]>([
  [{}, /^120\/old had --path and --forbid, .*`issueops edit 132\/new`/],
  [{ paths: ['src/login/**'] }, /^120\/old had --forbid, /],
  [{ ...PATHS, forbid: ['redis'] }, null],
])('says what a successor with %j does not inherit', async (fields, remark) => {
  const { repo } = await startScene();
  await decide(repo, { slug: 'old', what: 'Sessions in Redis.', ...PATHS, forbid: ['jsonwebtoken'] }, 120);
  const successor = { slug: 'new', what: 'Sessions in Postgres.', supersedes: ['120/old'], ...fields };
  expect((await decide(repo, successor)).message).toEqual(remark && expect.stringMatching(remark));
});
