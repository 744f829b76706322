import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import type { IssueCall } from '../issue';
import { applyCall } from './apply-call';
import { correctCommand } from './correct-command';
import { mayTouchIssue } from './may-touch-issue';
import { readCommand } from './read-command';

interface Sample {
  id: string;
  command: string;
  static: boolean;
  files?: Record<string, string>;
  calls: Record<string, unknown>[];
}

const samples = readFileSync(join(__dirname, 'fixtures/gh-commands.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line) as Sample);
const read = (command: string, files: Record<string, string> = {}): IssueCall[] =>
  readCommand(command, { cwd: '/repo', readFile: (path) => files[path.replace('/repo/', '')] ?? null }).calls;

/** The call in the samples' terms, without its unknown fields. */
function knownFields(call: IssueCall): Record<string, unknown> {
  const list = (field: 'labels' | 'assignees', key: 'add' | 'remove') =>
    call[field]?.exact === false ? undefined : (call[field]?.[key] ?? []);
  const fields = {
    verb: call.action,
    numbers: call.numbers.includes(undefined) ? undefined : call.numbers,
    repo: call.repository ? call.repository.value : null,
    labels: call.action === 'create' ? list('labels', 'add') : [],
    addLabels: call.action === 'edit' ? list('labels', 'add') : [],
    removeLabels: list('labels', 'remove'),
    assignees: list('assignees', 'add'),
    ...Object.fromEntries(
      (['title', 'body', 'milestone', 'type', 'parent'] as const).map((key) => [
        key,
        call[key] ? call[key].value : null,
      ]),
    ),
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}

it.each(samples.filter((sample) => sample.static))('reads $id exactly', ({ command, files, calls }) => {
  expect(read(command, files).map(knownFields)).toEqual(calls.map(({ other, ...call }) => call));
  expect(calls.length === 0 || mayTouchIssue(command)).toBe(true);
});

it.each(samples.filter((sample) => !sample.static))('says nothing false about $id', ({ command, files, calls }) => {
  const found = read(command, files).filter(({ action }) => calls.some(({ verb }) => verb === action));
  expect(found).not.toHaveLength(0);
  for (const call of found) expect(calls).toContainEqual(expect.objectContaining(knownFields(call)));
});

it.each([
  'gh pr list',
  'gh issue view 1',
  'gh issue list --search new',
  'gh pr view 3 --comments',
  'gh pr checks 3 && git checkout -b new',
  'gh pr merge 3 --squash --delete-branch',
  'gh issue close 3',
  'ls',
])('passes over %s at a glance', (command) => {
  expect(mayTouchIssue(command)).toBe(false);
});

it('knows nothing that an unknown word could have overridden', () => {
  const [call] = read('gh issue create -t T -b B -l bug $MORE -m v1');
  expect(applyCall(call!)).toEqual({
    labels: { known: ['bug'], complete: false },
    assignees: { known: [], complete: false },
    milestone: 'v1',
  });
});

it.each(['--editor', '--template Bug', '--recover saved.json'])('leaves fields unknown with %s', (flag) => {
  expect(applyCall(read(`gh issue create -t T ${flag}`)[0]!)).toMatchObject({
    body: undefined,
    labels: { complete: false },
  });
});

it('applies an edit to the issue', () => {
  const before = applyCall(read('gh issue create -t T -b B -l Bug,ui -m v1 --parent 2')[0]!);
  const [edit] = read('gh issue edit 1 --remove-label bug --add-label UI,docs -m ""');
  expect(applyCall(edit!, before)).toEqual({
    ...before,
    labels: { known: ['ui', 'docs'], complete: true },
    milestone: null,
  });
  expect(applyCall(edit!)).toMatchObject({ title: undefined, labels: { known: ['UI', 'docs'], complete: false } });
});

it.each([
  ['size', `gh issue create -t T -b '${'x'.repeat(10_000_000)}'`],
  ['nesting', `${'$('.repeat(3000)}gh issue create -t T -b B${')'.repeat(3000)}`],
  ['here-documents', `gh issue create -t T -b B; ${'cat <<a '.repeat(50_000)}`],
  ['recursion', 'f() { f; f; }; f; gh issue create -t T -b B'],
  ['value growth', 'a=x; for i in {1..99}; do a=$a$a; done; gh issue create -t T -b $a'],
  ['list growth', 'a=(x); for i in {1..99}; do a+=("${a[@]}"); done; gh issue create -t T -b B'],
  [
    'steps',
    'for a in {1..99}; do for b in {1..99}; do for c in {1..99}; do :; done; done; done; gh issue create -t T -b B',
  ],
])('gives up past the limit on %s', (_, command) => {
  expect(read(command)).toEqual([]);
});

it('reads up to its limits, and keeps the calls found before one is reached', () => {
  const create = 'gh issue create -t T -b B';
  expect([500_000, 500_001].map((size) => read(`${create} `.padEnd(size, '#')).length)).toEqual([1, 0]);
  expect([30, 31].map((depth) => read('echo $('.repeat(depth) + create + ')'.repeat(depth)).length)).toEqual([1, 0]);
  expect(read(`${create}; ${': ; '.repeat(20_000)}${create}`)).toHaveLength(1);
});

it('survives spliced commands', () => {
  const piece = fc
    .tuple(fc.constantFrom(...samples), fc.nat(60), fc.nat(200))
    .map(([{ command }, from, to]) => command.slice(from % 2 ? from : 0, to));
  const glue = fc.constantFrom(';', '\n', '$(', ')', '"', '`', '|', '${', '<<', '((', ' while x; do ', '; done', '\0');
  fc.assert(
    fc.property(fc.array(fc.oneof(piece, glue), { maxLength: 5 }), (pieces) => {
      const command = pieces.join('');
      for (const call of read(command)) {
        expect(correctCommand(command, call, [{ field: 'labels', add: ['added'] }]) ?? 'added').toContain('added');
      }
    }),
    { seed: 1, numRuns: 3000 },
  );
});
