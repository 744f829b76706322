import { bash, call, edit, jsonl, record, removeSaved, ROOT, save } from '../../fixtures/made-up';
import { START } from '../cursor';
import type { Candidate } from '../candidate';
import { detect } from './detect';

afterAll(removeSaved);

const user = (text: string, extra?: object) => record('user', text, extra);
const claude = (text: string) => record('assistant', [{ type: 'text', text }]);
const edited = () => edit(`${ROOT}/src/cart.ts`);
const mine = (...records: (object | object[])[]) => detect(save(records.flat())).candidates;
const said = (candidates: Candidate[]) =>
  candidates.map(({ content }) => (content.kind === 'decision' ? content.what : content.text));

const OPTIONS =
  'Two ways:\n\n**A. Poll every minute**\n**B. Listen for payment webhooks**\n\nOption A seems simpler.\n\nWhich one?';
const CHOSEN = 'I chose a row lock over a queue because refunds are rare.';
const MARKER = [
  '## Decision: use-cents',
  '**What:** Store prices in cents.',
  '**Why:** Floats drift.',
  '**Alternatives considered:**\n- Decimals -> slow',
  '**Consequences:** Views divide by 100.',
].join('\n\n');

function asked(question: string, labels: string[], answer: string): object[] {
  const options = labels.map((text) => text.split(' = ')).map(([label, description = '']) => ({ label, description }));
  const questions = [{ question, options }];
  const toolUseResult = { questions, answers: { [question]: answer } };
  return call('AskUserQuestion', { questions }, `"${question}"="${answer}"`, false, { toolUseResult });
}
const repaired = (error: string, file: string) => [
  ...bash('npm test', `Exit code 1\n${error}`, true),
  ...edit(`${ROOT}/${file}`),
  ...bash('npm test'),
];

test.each([user, claude])('a marker keeps its slug and its reason, whoever wrote it', (speaker) => {
  expect(mine(speaker(MARKER))).toMatchObject([
    { slug: 'use-cents', content: { what: 'Store prices in cents.', why: 'Floats drift.' } },
  ]);
});

test('an answer to a question keeps the options that it turned down', () => {
  expect(mine(asked('Which queue?', ['SQS', 'Redis'], 'SQS'))).toMatchObject([
    { content: { what: 'Which queue? SQS', alternatives: ['Redis'] }, evidence: { quote: 'SQS', by: 'user' } },
  ]);
});

test('our own questions, and leave to proceed, decide nothing', () => {
  const closer = asked('Record: keep carts in Redis?', ['This issue', 'All issues', 'Skip'], 'This issue');
  expect(mine(closer, asked('Shall I proceed?', ['Yes', 'No'], 'Yes'))).toEqual([]);
});

test.each(['B.', 'b', 'go with the second', "Let's do option B", 'Bでお願いします', 'B로 하자'])(
  'the reply "%s" stands for the option that it names',
  (reply) => {
    expect(mine(claude(OPTIONS), user(reply))).toMatchObject([
      {
        content: { what: 'Listen for payment webhooks', why: 'Not recorded.', alternatives: ['Poll every minute'] },
        evidence: { quote: reply },
      },
    ]);
  },
);

test.each(['A test fails.', "Don't use option A.", 'B?', 'A is wrong.'])('the reply "%s" picks nothing', (reply) => {
  expect(mine(claude(OPTIONS), user(reply))).toEqual([]);
});

test('options may stand in a table, and a reply keeps its condition', () => {
  const table =
    '| Option | How |\n|---|---|\n| **A. Poll (Recommended)** | Ask Stripe each minute |\n| **B. Listen** | Webhooks |';
  expect(mine(claude(table), user('A. but only on weekdays'))).toMatchObject([
    { content: { what: 'Poll: Ask Stripe each minute (“but only on weekdays”)', alternatives: ['Listen: Webhooks'] } },
  ]);
});

test('a recommendation counts when it is accepted, and not otherwise', () => {
  const offer = 'I recommend SQLite because it needs no server. Shall I set it up?';
  expect(mine(claude(offer), user('yes'))).toMatchObject([{ content: { why: 'because it needs no server.' } }]);
  expect(mine(claude(offer), user('ok, but not yet'))).toEqual([]);
});

test.each([
  ['Want me to add that?', 'sure.'],
  ['Should I update the document and then implement this approach?', 'yes, update the document first'],
  ['I recommend the second approach because it is simpler. Shall I?', 'yes'],
  ['I recommend doing that now because the tests are green. OK?', 'yes'],
  ['I recommend SQLite because it needs no server. Shall I set it up, or use Postgres?', 'yes'],
  ['I recommend SQLite because it needs no server.', 'OK, show me the failing cart test'],
  ['Which one?\nA. Minimal\nB. Full', 'B'],
  ['Where should this live?\nA. In the auth library folder\nB. In the web app folder', 'A'],
  ['Where should carts live?\nA. Redis\nB. Like option A, with backups', 'B'],
  ['Where should carts live?\nA. Redis\nB. Postgres\nC. Cookies', 'A and C'],
  ['Which would you like?\n1. Merge to main locally\n2. Push and open a pull request\n3. Keep the branch', '2'],
  ['I found:\n1. The cart total ignores tax\n2. The footer link is dead', '1'],
  ['Which hosts?\n1. Should staging hosts count?\n2. Should local hosts count?', '1. yes'],
])('%j with the reply %j gives no draft, though an edit follows', (offer, reply) => {
  expect(mine(claude(offer), user(reply), edited())).toEqual([]);
});

test.each([
  '**Next question: Where should carts live?**\n\nA) Redis\nB) Postgres\n\nWhich do you prefer?',
  'A) Redis\nB) Postgres\n\nWhere should carts live?',
])('a picked option keeps the question that names its subject: %j', (offer) => {
  expect(mine(claude(offer), user('B, because we already run it.'))).toMatchObject([
    {
      content: {
        what: 'Where should carts live? Postgres',
        why: 'because we already run it.',
        alternatives: ['Redis'],
      },
    },
  ]);
});

test.each([
  [
    'Which approach?',
    ['Option A = Keep carts in a Postgres table', 'Option B = Use Redis'],
    'Keep carts in a Postgres table',
  ],
  ['Which of these do you prefer?', ['Webhooks = Stripe calls us', 'Polling'], 'Webhooks (Stripe calls us)'],
  ['Should exports need a login?', ['Yes', 'No'], 'Should exports need a login? Yes'],
  ['How should bad rows be handled?', ['Log them', 'Fail'], 'How should bad rows be handled? Log them'],
  ['Backfills lock orders. How do we avoid that?', ['Batches'], 'Backfills lock orders. How do we avoid that? Batches'],
  ['Should this need a login?', ['Yes', 'No'], undefined],
  ['Which approach?', ['Simple', 'Thorough'], undefined],
  ['Which stores should we support?', ['Both', 'Redis'], undefined],
  ['What should I work on next?', ['The cart page redesign', 'Search'], undefined],
  ['Want me to add a cart test?', ['Yes', 'No'], undefined],
  ['The branch is finished. What now?', ['Push and open a PR', 'Merge to main', 'Wait'], undefined],
])('the question %j, answered with the first of %j, gives %j', (question, options, what) => {
  const [answer = ''] = options.join(' = ').split(' = ');
  expect(said(mine(asked(question, options, answer)))).toEqual(what ? [what] : []);
});

test('an answer in the user’s own words counts unless it points at the options', () => {
  const typed = (answer: string) => said(mine(asked('Which queue?', ['SQS', 'Redis'], answer)));
  expect(typed('A Postgres table')).toEqual(['Which queue? A Postgres table']);
  expect(['the first one', 'whatever you suggested', 'not sure'].flatMap(typed)).toEqual([]);
});

test.each([
  "I'll use a lock instead of a queue.",
  'I chose a row lock for refunds.',
  'I went with the first option because it is simpler.',
  'I decided to use sed for the rename because the file is large.',
])('Claude’s %j is narration, or cannot be followed by itself', (text) => {
  expect(mine(user('Go.'), claude(text), edited())).toEqual([]);
});

test.each([
  ['Never use floats for money.', 'directive'],
  ['Never\u00A0use floats for money.', 'directive'],
  ['今後はログにメールアドレスを書かないでください。', 'directive'],
  ['앞으로 로그에 이메일을 절대 남기지 마세요.', 'directive'],
  ['Never edit generated files; regenerate them.', 'directive'],
  ['Never merge code that lacks tests.', 'directive'],
  ['Never embed keys in the client.', 'directive'],
  ['Also, please always pass a timeout to `fetch`.', 'directive'],
  ['One thing to keep in mind: never force-push to main.', 'directive'],
  ['When writing tests, always use the real database.', 'directive'],
  ['Migrations must always be reversible.', 'directive'],
  ['Going forward, use UTC in logs.', 'directive'],
  ['Use pnpm, never npm.', 'directive'],
  ['In this repo we squash before merging.', 'directive'],
  ['From now on, write commit messages in English.', 'directive'],
  ["No, don't use Redis, because ops will not run another server.", 'decision'],
  ["Let's not use an ORM for reports.", 'decision'],
  ["OK, let's go with SQLite since it needs no server.", 'decision'],
  ['No, use pnpm instead of npm.', 'decision'],
  ['We use Vitest, not Jest.', 'decision'],
  ["I don't think we need a queue because orders arrive once an hour.", 'decision'],
  ['We decided to store times in UTC so that reports agree.', 'decision'],
  ['From now on never use any', 'directive'],
  ['Never use any.', 'directive'],
  ['Do not use default exports in this project.', 'directive'],
  ['We use tabs in this repo.', 'directive'],
  ['Never mock the database in tests, because that hides migration bugs.', 'directive'],
  ['Always check whether the user is logged in on the server.', 'directive'],
  ['今後anyは使わないで。', 'directive'],
  ['커밋 전에 항상 린터를 실행해', 'directive'],
  ['이제부터 any는 쓰지 마세요.', 'directive'],
  ["Let's go with SQLite since this is a single-user app.", 'decision'],
  ['We decided to drop Node 18.', 'decision'],
  ["Let's keep the existing REST API instead of GraphQL because clients depend on it.", 'decision'],
  ["Let's use a queue because the API might time out.", 'decision'],
  ['MySQLではなくPostgresを使おう。', 'decision'],
  ['JSONBが必要なので、MySQLではなくPostgresを使ってください。', 'decision'],
  ['JSONB가 필요하므로 MySQL 대신 Postgres를 사용하겠습니다.', 'decision'],
  ['MySQL 대신 Postgres를 씁시다.', 'decision'],
  ['MySQL 말고 Postgres를 써줘.', 'decision'],
  ['検索は Postgres にしましょう。', 'decision'],
  ['이미지는 오브젝트 스토리지로 하자.', 'decision'],
])('"%s" is quoted whole, as a %s', (text, kind) => {
  const candidates = mine(claude('Done.'), user(text));
  expect(said(candidates)).toEqual([text]);
  expect(candidates).toMatchObject([{ content: { kind }, evidence: { quote: text } }]);
});

test.each([
  'We have not decided to use Redis instead.',
  "We haven't decided to go with Redis.",
  "Maybe let's use Redis for the cart.",
  'Should we always use Redis?',
  'Why did we go with Redis instead?',
  'It always fails on Mondays.',
  'The bug report says "never use the cache".',
  'A customer wrote:\n\nAlways retry failed payments.',
  'Look:\n> Never use the cache.',
  'Look:\n```\nAlways pass --force.\n```',
  'The bug report says "The cache is broken. Never use the cache. It loses data."',
  'From the ticket: “Login fails.\nAlways retry failed logins.”',
  'A customer wrote: It crashed twice. Always retry failed payments.',
  'Bug report: never use the cache on Mondays.',
  '報告には「動きません。必ず再起動してください。」とあります。',
  'Look:\n````md\n```\nAlways pass --force.\n```\n````',
  'Look:\n~~~\n```\nAlways pass --force.\n~~~',
  'Look at this ```\nAlways pass --force.\n```',
  "Let's use Redis for carts. Actually, scratch that.",
  'Never use the cache in tests. Wait, never mind.',
  'Error: lock held\nNever delete the lock file.',
  'Never do that again.',
  'Never mock that service.',
  'Always run it first.',
  'From now on, do it this way.',
  'Never touch those files.',
  'Always use the second approach.',
  'From now on, follow these rules:',
  'The button should always be visible.',
  'It should never return null.',
  'If the list is empty, always show the placeholder.',
  'Add a retry and always log the attempt.',
  'We never close the connection.',
  'You always forget the tests.',
  'Never seen such an error.',
  'Never push in this session.',
  'Always skip the slow tests for now.',
  'You are a code reviewer. Always answer in JSON.',
  `Build the importer. ${'Read each row. '.repeat(15)}Always print a summary.`,
  'Always getting a 500 on login.',
  'Status: always pending',
  'Always show the spinner while loading.',
  'Going forward we need to figure out the deploy.',
  'Always close the connection there.',
  'Use the existing helper instead of writing a new one.',
  "Let's go with the simpler version for the parser.",
  "I don't want to commit yet because CI is red.",
  "Let's use the browser to check the page in mobile view.",
  'Switch to the main branch because the PR is merged.',
  'Agreed, go with that.',
  "Let's go with option 2 because it is simpler.",
  "Let's go with your suggestion for the cart.",
  "Let's use it for the cart.",
  "Let's use Redis.",
  "Let's use Redis for now.",
  "Let's not use an ORM here.",
  "Let's use a subagent for the research.",
  "No, don't use Redis for this.",
  'Use the other one instead of Redis.',
  'Keep going because the build is green.',
  'Can you make the header blue?',
  '今後はそれを使ってください。',
  'それにしましょう。',
  'Never use any of the options.',
  "Let's use Redis because this class is slow.",
  'We decided to do it that way.',
  'We decided to wait.',
  'We might use Redis because it is fast.',
  'Postgresを使ってください。',
  '今後の予定は書かないで。',
  '이제부터 테스트를 작성해줘.',
  '앞으로 그렇게 하세요.',
  'Redis にするかはまだ決めていない。',
  'Redis로 하자는 건 아직 미정입니다.',
])('%j gives no draft, though an edit follows', (text) => {
  expect(mine(user(text), edited())).toEqual([]);
});

test.each([
  'Run ```npm test```\nNever use floats for money.',
  '```npm test```\nNever use floats for money.',
  'It broke ```\ntrace\n```\nNever use floats for money.',
  '```\ntrace```\nNever use floats for money.',
  'The 27" screen shows "NaN". Never use floats for money. It says "0.30004".',
  'Scratch that. Never use floats for money.',
  'Never use floats for money. Never mind the tests for now.',
])('the rule in %j is the user’s own', (text) => {
  expect(said(mine(user(text)))).toEqual(['Never use floats for money.']);
});

test('only the whole sentences in the first 6,000 characters are searched, though they share one line', () => {
  const rule = 'From now on, never use floats for money.';
  const endingAt = (length: number) => `${'Go on. '.repeat(850).padEnd(length - rule.length)}${rule} That is all.`;
  expect(said(mine(user(endingAt(5999))))).toEqual([rule]);
  expect(mine(user(endingAt(6001)))).toEqual([]);
});

test('a choice is dropped if the next message reverses it, and kept if that reverses something else', () => {
  const choice = "Let's use Redis for carts.";
  const after = (reply: string) => said(mine(user(choice), claude('Fine.'), user(reply)));
  expect(after('Ops said no. Carts go in Postgres after all.')).toEqual([]);
  expect(after('Actually, use Postgres instead of Redis.')).toEqual(['Actually, use Postgres instead of Redis.']);
  expect(after('Make the header blue after all.')).toEqual([choice]);
});

test('a choice that is withdrawn gives no draft', () => {
  expect(said(mine(user('Go.'), claude(CHOSEN)))).toEqual([CHOSEN]);
  expect(mine(user('Go.'), claude(CHOSEN), claude('Actually, I was wrong.'))).toEqual([]);
  expect(mine(user('Go.'), claude(CHOSEN), edited(), claude("That didn't work."))).toEqual([]);
  expect(mine(user("Let's use Redis for carts."), claude('Fine.'), user('Scratch that.'))).toEqual([]);
  expect(mine(user('Never use Redis for carts.'), claude('Fine.'), user('Scratch that.'))).toEqual([]);
});

test.each([
  'The briefing says I chose server sessions over JWT because logout must be instant.',
  'Recorded as 132/use-sessions: I chose server sessions over JWT because logout must be instant.',
  `It printed:\n\n\`\`\`\n${MARKER}\n\`\`\``,
])('Claude repeating a record gives no draft: %j', (text) => {
  expect(mine(user('Go.'), claude(text), edited())).toEqual([]);
});

test('a repaired setup is a fix, and a red test turned green is not', () => {
  const error = "Error: Cannot find module 'sharp'";
  expect(mine(repaired(error, 'package.json'))).toMatchObject([
    { content: { kind: 'fix', error }, paths: ['package.json'] },
  ]);
  expect(mine(repaired('Expected 2, received 3', 'src/cart.ts'))).toEqual([]);
});

test('secrets are masked in the draft and in its evidence', () => {
  const path = save([user('Always log in with hunter2-hunter2 on staging.')]);
  const [candidate] = detect(path, { secrets: ['hunter2-hunter2'] }).candidates;
  expect(candidate?.evidence.quote).toBe('Always log in with [redacted] on staging.');
  expect(JSON.stringify(candidate)).not.toContain('hunter2');
});

test('what is older than `since`, or said again under a new uuid, is passed over', () => {
  const rule = (text: string, year: number) => user(text, { timestamp: `${year}-01-01T00:00:00Z` });
  const path = save([rule('Never use tabs.', 2020), rule('Never use var.', 2026), rule('Never use var.', 2027)]);
  expect(said(detect(path, { since: '2025-01-01' }).candidates)).toEqual(['Never use var.']);
});

test('resuming after every line gives what one pass does', () => {
  const records = [
    ...[claude(OPTIONS), user('B.'), claude('I chose payment webhooks over polling because they are prompt.')],
    ...[user('And carts?'), claude('I recommend Postgres for carts rather than Redis.'), user('ok'), ...edited()],
    ...[user('Go on.'), ...edited(), claude(CHOSEN)],
    ...repaired("Cannot find module 'sharp'", 'package.json'),
    user('Never use floats for money.'),
  ];
  const path = save([]);
  let cursor = START;
  const resumed = records.flatMap((_, index) => {
    const { candidates, end } = detect(save(jsonl(records.slice(0, index + 1)), path), { cursor });
    cursor = end;
    return candidates;
  });
  expect(resumed).toHaveLength(5);
  expect(resumed).toEqual(detect(path).candidates);
  expect(cursor.context).toBeGreaterThan(0);
});
