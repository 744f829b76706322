import { bash, call, edit, record, recorded, rejected, removeSaved, ROOT, save } from '../../fixtures/made-up';
import { readLeftOff } from './read-left-off';

afterAll(removeSaved);

const OPTIONS = { roots: [ROOT], secrets: ['hunter2-known'] };
const LOGIN = 'Fix the login redirect loop for expired sessions.';
const EXPORT = 'Add a CSV export to the orders page.';
const on = (gitBranch: string) => ({ gitBranch });
const user = (text: string, extra = {}) => record('user', text, extra);
const claude = (text: string, extra = {}) => record('assistant', text, extra);
const change = (extra = {}) => edit(`${ROOT}/a.ts`, extra);
const all = (...records: (object | object[])[]) => readLeftOff(save(records.flat()), OPTIONS);
const last = (...records: (object | object[])[]) => all(...records).at(-1)!;

test('a choice, a plan and one step give the user’s words, the plan and what is left', () => {
  expect(
    all(
      [user(LOGIN), claude('Shall I keep sessions in cookies?'), user('yes'), claude('Fine.')],
      user('Drop the Redis store, since ops will not run one.'),
      call('ExitPlanMode', { plan: '1. Add the cookie.\n2. Add logout.' }),
      change(),
      [claude(`Step 1 is in ${ROOT}/a.ts,\nwith hunter2-known.`), user('<command-name>/exit</command-name>')],
    ),
  ).toEqual([
    {
      branch: 'main',
      request: LOGIN,
      messages: ['(to "Shall I keep sessions in cookies?") yes', 'Drop the Redis store, since ops will not run one.'],
      answers: [],
      plan: '1. Add the cookie. 2. Add logout.',
      tasks: [],
      closing: 'Step 1 is in a.ts, with [redacted].',
    },
  ]);
});

test('an answer shows its question, a pick its option, and a reason what it rejected', () => {
  expect(readLeftOff(recorded('01-decision'), OPTIONS)[0]?.answers).toEqual([
    'How should money be represented? → Integer cents',
  ]);
  const offer = claude('Which?\n\nA. Cookies\nB. Tokens');
  const { messages } = last(
    user(LOGIN),
    offer,
    user('B'),
    rejected('Bash', { command: 'npm i' }, 'use pnpm'),
    claude('OK.'),
  );
  expect(messages).toEqual(['(to "Tokens") B', '(rejecting Bash npm i) use pnpm']);
});

test('a greeting leaves nothing, and "continue" is no request', () => {
  expect(all(user('hi'), claude('Hello! What shall we work on today?'))).toEqual([]);
  expect(last(user('continue'), change(), claude('Done.'))).toMatchObject({ request: null, closing: 'Done.' });
});

test.each([
  'Please commit this and push the branch.',
  '$ npm test\nError: cannot find module ./session in the login folder',
  '<command-name>/model</command-name>',
])('%j does not replace the request, even after a commit', (text) => {
  expect(last(user(LOGIN), change(), bash('git commit -m Fix'), user(text), claude('OK.')).request).toBe(LOGIN);
});

test('a new task replaces the request, and a correction does not', () => {
  const after = (text: string) => last(user(LOGIN), change(), user(text), claude('OK.'));
  expect(after(EXPORT)).toMatchObject({ request: EXPORT, messages: [`(earlier) ${LOGIN}`] });
  expect(after('Rename it to something shorter, please.').request).toBe(LOGIN);
});

test('a closing message is left out once the user has spoken since, and marked if the work went on', () => {
  const start = [user(LOGIN), claude('All done.')];
  expect(last(start, user('The tests fail now, though.'))).toMatchObject({
    messages: ['(no reply yet) The tests fail now, though.'],
    closing: null,
  });
  expect(last(start, user('[Request interrupted by user]')).closing).toMatch(/^\(then the user stopped/);
  expect(last(start, change()).closing).toMatch(/^\(the session ended in mid-work/);
});

test('open tasks come from either kind of list', () => {
  const todos = ['completed', 'in_progress', 'pending'].map((status, at) => ({ content: `Task ${at}`, status }));
  expect(last(user(LOGIN), call('TodoWrite', { todos })).tasks).toEqual(['Task 1 (in progress)', 'Task 2']);
  const created = [1, 2, 3].flatMap((id) => call('TaskCreate', { subject: `Task ${id}` }, `Task #${id} created`));
  const updates = ['completed', 'deleted'].flatMap((status, at) => call('TaskUpdate', { taskId: `${at + 1}`, status }));
  expect(last(user(LOGIN), created, updates).tasks).toEqual(['Task 3']);
});

test('long texts share 2,000 characters, keeping the plan’s goal and steps and the end of the closing message', () => {
  const filler = 'Some detail that goes on. '.repeat(40);
  const steps = [1, 2, 3, 4, 5, 6].map((step) => `### ${step}. Change part ${step}\n\n- ${filler}\n- ${filler}`);
  const plan = ['# Sessions in cookies', '## Context', filler, filler, '## Steps', ...steps].join('\n\n');
  const closing = claude(`${filler}${filler}${filler}Logout is left.`);
  const { branch, ...texts } = last(user(LOGIN + filler), call('ExitPlanMode', { plan }), closing);
  expect(texts.plan).toMatch(/^Sessions in cookies.*1\. Change part 1.*6\. Change part 6/);
  expect(texts.closing).toMatch(/Logout is left\.$/);
  expect(Object.values(texts).flat().join('').length).toBeLessThanOrEqual(2000);
  expect(last(user(LOGIN), closing).closing!.length).toBeGreaterThan(1900);
});

describe('when the branch changes', () => {
  const requests = (...records: (object | object[])[]) =>
    all(...records).map(({ branch, request }) => [branch, request]);
  const branchOff = bash('git checkout -b next');

  test('talk with no edits moves along', () => {
    expect(requests(user(LOGIN), claude('Sure?'), user('yes'), branchOff, change(on('next')))).toEqual([
      ['next', LOGIN],
    ]);
  });

  test('a branch with edits keeps what stood, and the new one starts from the turn in progress', () => {
    expect(
      all(user(LOGIN), change(), claude('Fixed.'), user(EXPORT), branchOff, claude('Begun.', on('next'))),
    ).toMatchObject([
      { branch: 'main', request: LOGIN, messages: [], closing: 'Fixed.' },
      { branch: 'next', request: EXPORT, messages: [], closing: 'Begun.' },
    ]);
  });

  test('edits that are taken to a new branch to be committed take their request along', () => {
    const moved = last(
      user(LOGIN),
      change(),
      user('commit this on a new branch'),
      branchOff,
      claude('Done.', on('next')),
    );
    expect(moved).toMatchObject({ branch: 'next', request: LOGIN });
  });

  test('a branch that the session returns to comes last, and a detached HEAD is no branch', () => {
    const away = [user(EXPORT, on('next')), ...change(on('next')), ...change(on('HEAD'))];
    expect(requests(user(LOGIN), change(), away, user('continue'))).toEqual([
      ['next', EXPORT],
      ['main', LOGIN],
    ]);
  });
});

test('only the end of a huge file is read', () => {
  const bulk = Array.from({ length: 32 }, () => ({ type: 'api-request', text: 'x'.repeat(2 ** 20) }));
  expect(last(user(LOGIN), bulk, user(EXPORT))).toMatchObject({ request: EXPORT, messages: [] });
});
