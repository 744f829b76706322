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
  'Two ways:\n\n**A. Poll every minute**\n**B. Listen for webhooks**\n\nOption A seems simpler.\n\nWhich one?';
const MARKER = [
  '## Decision: use-cents',
  '**What:** Store prices in cents.',
  '**Why:** Floats drift.',
  '**Alternatives considered:**\n- Decimals -> slow',
  '**Consequences:** Views divide by 100.',
].join('\n\n');

function asked(question: string, labels: string[], answer: string): object[] {
  const questions = [{ question, options: labels.map((label) => ({ label, description: '' })) }];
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
        content: { what: 'Listen for webhooks', why: 'Not recorded.', alternatives: ['Poll every minute'] },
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
    '| Option | How |\n|---|---|\n| **A. Poll (Recommended)** | Each minute |\n| **B. Listen** | Webhooks |';
  expect(mine(claude(table), user('A. but only on weekdays'))).toMatchObject([
    { content: { what: 'Poll: Each minute (“A. but only on weekdays”)', alternatives: ['Listen: Webhooks'] } },
  ]);
});

test('a recommendation counts when it is accepted, and not otherwise', () => {
  const offer = 'I recommend SQLite because it needs no server. Shall I set it up?';
  expect(mine(claude(offer), user('yes'))).toMatchObject([{ content: { why: 'because it needs no server.' } }]);
  expect(mine(claude(offer), user('ok, but not yet'))).toEqual([]);
});

test('a plain answer counts once an edit follows it', () => {
  const exchange = [claude('How long should a link live?'), user('Seven days.')];
  expect(mine(exchange)).toEqual([]);
  expect(said(mine(exchange, edited()))).toEqual(['How long should a link live? “Seven days.”']);
});

test('a wish counts when it is carried out, even after talk about it', () => {
  const wish = 'Could we keep carts in Postgres instead?';
  const talk = [user(wish), claude('We can.'), user('Is it fast enough?'), claude('It is.'), user('ok')];
  expect(mine(talk)).toEqual([]);
  expect(said(mine(talk, edited()))).toEqual([wish]);
});

test.each([
  ['Never use floats for money.', 'directive'],
  ['Never\u00A0use floats for money.', 'directive'],
  ['今後はログにメールアドレスを書かないでください。', 'directive'],
  ['앞으로 로그에 이메일을 절대 남기지 마세요.', 'directive'],
  ["No, don't use Redis for this.", 'decision'],
  ["Let's not use an ORM here.", 'decision'],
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
  const rule = 'Never use floats for money.';
  const endingAt = (length: number) => `${'Go on. '.repeat(850).padEnd(length - rule.length)}${rule} That is all.`;
  expect(said(mine(user(endingAt(5999))))).toEqual([rule]);
  expect(mine(user(endingAt(6001)))).toEqual([]);
});

test('a choice that is withdrawn gives no draft', () => {
  const guess = "I'll use a lock instead of a queue.";
  expect(said(mine(user('Go.'), claude(guess), edited()))).toEqual([guess]);
  expect(mine(user('Go.'), claude(guess), claude('Actually, I was wrong.'), edited())).toEqual([]);
  expect(mine(user('Go.'), claude(guess), edited(), claude("That didn't work."))).toEqual([]);
  expect(mine(user("Let's use Redis for carts."), claude('Fine.'), user('Scratch that.'))).toEqual([]);
  expect(mine(user('Never use Redis for carts.'), claude('Fine.'), user('Scratch that.'))).toEqual([]);
});

test.each([
  'The briefing says we use sessions instead of JWT.',
  'Recorded as 132/use-sessions: use sessions instead of JWT.',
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
    ...[claude(OPTIONS), user('B.'), claude("I'll use webhooks instead of polling."), ...edited()],
    ...[user('Could we keep carts in Postgres instead?'), claude('We can.'), user('ok'), ...edited()],
    ...[user('Go on.'), claude("I'll use a lock instead of a queue."), ...edited(), ...edited()],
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
