import { asksAboutPast, errorsIn, signatureOf, topicOf } from '..';

const knows = (recorded: string, output: string) => errorsIn(output)(signatureOf(recorded));

it.each([
  [
    "Error: Cannot find module 'left-pad'\n    at load (/home/a/x.js:1:2)",
    "Exit code 1\nnode:internal\n\x1b[31mError: Cannot find module 'left-pad'\x1b[0m\n    at run (/srv/y.js:9:9)",
  ],
  [
    'src/cart.ts(12,5): error TS2307: Cannot find module vite',
    'lib/pay/tax.ts(80,1): error TS2307: Cannot find module vite',
  ],
  [
    'migration lock is held by process 4121 (job 9f8e7d6c5b)',
    '2026-01-02T03:04:05Z migration lock is held by process 77 (job 00aa11bb22)',
  ],
  [
    "EACCES: permission denied, open 'C:\\Users\\a\\db.lock'",
    "Error: EACCES: permission denied, open '/var/run/db.lock'",
  ],
  ['connect ECONNREFUSED 127.0.0.1:6379', 'Error: connect ECONNREFUSED 127.0.0.1:6379\n    at TCP'],
  ['ERR_OSSL_EVP_UNSUPPORTED', "  code: 'ERR_OSSL_EVP_UNSUPPORTED'"],
])('knows %j again in %j', (recorded, output) => expect(knows(recorded, output)).toBe(true));

it.each([
  ["Cannot find module 'left-pad'", "Cannot find module 'react'"],
  ["Cannot find module '@acme/ui'", "Cannot find module '@acme/db'"],
  ['connect ECONNREFUSED 127.0.0.1:6379', 'connect ECONNREFUSED 127.0.0.1:5432'],
  ['Exit code 1\nnpm ERR! Test failed.', 'Exit code 1\nnpm ERR! Test failed.'],
  ['jq: command not found', 'yq: command not found'],
])('does not take %j for %j', (recorded, output) => expect(knows(recorded, output)).toBe(false));

it.each([
  ['Why did we choose sessions instead of JWT? Then add the route.', 'sessions of JWT?'],
  ['なぜセッション方式にしたんだっけ？', 'セッション方式 ？'],
  ['지난번에 세션을 왜 선택했지?', '세션'],
])('hears a question about past work in %j', (prompt, topic) => {
  expect([asksAboutPast(prompt), topicOf(prompt)]).toEqual([true, topic]);
});

it.each([
  'Why is this test failing?',
  'なぜテストが落ちる？',
  'Add sessions.',
  '<task-notification>did we finish',
  `Did we? ${'log '.repeat(200)}`,
])('hears none in prompt %#', (prompt) => expect(asksAboutPast(prompt)).toBe(false));

it('searches all of 100,000 characters of output, and only the start and end of more', () => {
  const error = 'connect ECONNREFUSED 127.0.0.1:6379';
  const lines = (characters: number) => `${'x'.repeat(99)}\n`.repeat(characters / 100);
  const around = (before: number, after: number) => knows(error, `${lines(before)}${error}\n${lines(after)}`);
  expect([around(50_000, 49_900), around(50_000, 50_000)]).toEqual([true, false]);
  expect([around(0, 1_000_000), around(1_000_000, 0)]).toEqual([true, true]);
});
