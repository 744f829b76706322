import { detect, readDigest, readLeftOff, readPrompts, readSnapshot, readWork } from '..';
import { bash, call, record, rejected, removeSaved, ROOT, save } from '../../fixtures/made-up';
import { withoutPrivate } from './without-private';

afterAll(removeSaved);

test.each([
  ['a<private>x</private>b<PRIVATE>\ny\n</Private >c', 'abc'],
  ['a<private>x<private>y</private>z</private>b', 'ab'],
  ['a<private>x<private>y</private>z', 'a'],
  ['a</private>b<private>x', 'ab'],
  ['a <private-key> and <privateer>', 'a <private-key> and <privateer>'],
])('%j becomes %j', (text, kept) => expect(withoutPrivate(text)).toBe(kept));

const TEXT = 'Never use floats for money. <private>Never mention Northwind.';
const answered = (toolUseResult: object) => call('AskUserQuestion', {}, '', false, { toolUseResult });

test.each<[string, object[]]>([
  ['a prompt', [record('user', TEXT)]],
  ['a queued message', [{ type: 'queue-operation', operation: 'enqueue', content: TEXT }]],
  ['a command’s arguments', [record('user', `<command-args>${TEXT}</command-args><command-name>/do</command-name>`)]],
  ['an answer', answered({ answers: { 'Which?': TEXT } })],
  ['a question', answered({ answers: { [TEXT]: 'A' } })],
  ['an answer’s notes', answered({ answers: { 'Which?': 'A' }, annotations: { 'Which?': { notes: TEXT } } })],
  ['a rejected command and the reason', rejected('Bash', { command: TEXT }, TEXT)],
  ['a rejected plan', rejected('ExitPlanMode', { plan: TEXT })],
  ['an approved plan', call('ExitPlanMode', { plan: TEXT })],
  ['a task', call('TodoWrite', { todos: [{ content: TEXT, status: 'pending' }] })],
  ['a commit', bash('git commit -F message', `[main abc1234] ${TEXT}`)],
  ['Claude’s prose', [record('assistant', TEXT)]],
])('no reader reveals what is private in %s', (_, records) => {
  const path = save([record('user', 'Please fix the cart totals.'), ...records]);
  const options = { roots: [ROOT], secrets: [] };
  const results = [detect, readDigest, readSnapshot, readLeftOff, readWork].map((read) => read(path, options));
  expect(JSON.stringify(results)).toContain('floats');
  expect(JSON.stringify([results, readPrompts(path)])).not.toContain('Northwind');
});

test('a tag that the client’s own reminder mentions hides nothing', () => {
  const path = save([record('user', '<system-reminder>Use <private> tags.</system-reminder>Fix #12')]);
  expect(readPrompts(path)).toEqual([{ text: 'Fix #12', branch: 'main' }]);
});
