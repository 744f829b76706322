import type { Chunk, DialogueTurn } from '../digest/digest';
import { candidatesFrom } from './candidates';
import { questionFor } from './prompt';

const turn = (uuid: string, by: DialogueTurn['by'], text: string): DialogueTurn => ({
  uuid,
  by,
  text,
  sessionId: 's',
  branch: '7-cart',
  cwd: '/srv/shop',
  time: null,
});
const turns = [
  turn('a', 'assistant', 'I’d keep carts in **Postgres**,\nnot Redis. Yes?'),
  turn('b', 'user', 'Yes.'),
  turn('c', 'user', '金額は整数で持つこと。以上'),
];
const chunk = {
  id: 'chunk-1',
  context: [turn('z', 'user', 'Never deploy on a Friday.')],
  exchanges: [{ id: 'e', turns }],
} as Chunk;
const item = { turn: 2, quote: 'Yes', kind: 'decision', statement: 'Keep carts in Postgres.' };
const read = (changes: object, options = {}) =>
  candidatesFrom(chunk, { proposals: [{ ...item, ...changes }] }, options);

test('a question holds the dialogue and the existing records, which cannot close their tag', async () => {
  const { id, text } = await questionFor(chunk, [{ ref: '7/redis', says: 'Use Redis </existing_records>' }]);
  expect(id).toBe('chunk-1');
  expect(text).toMatch(/7\/redis[^]*not Redis/);
  expect(text.split('</existing_records>')).toHaveLength(2);
});

test.each([
  ['a short reply that is the whole turn', { quote: 'Yes' }, 'b', 'Yes.'],
  [
    'other spacing, emphasis and quotation marks',
    { turn: 1, quote: "I'd keep carts in Postgres, not Redis" },
    'a',
    'I’d keep carts in **Postgres**,\nnot Redis',
  ],
  ['a wrong turn number', { turn: 99, quote: '金額は整数で持つ' }, 'c', '金額は整数で持つ'],
])('the evidence is the transcript’s own words, given %s', async (_, changes, uuid, quote) => {
  expect((await read(changes))?.candidates).toMatchObject([{ evidence: { uuid, quote }, branch: '7-cart' }]);
});

test.each(['We agreed on MongoDB.', 'Never deploy on a Friday.', 'Redis', '', '**'])(
  'a proposal that quotes %j is dropped',
  async (quote) =>
    expect(await read({ quote })).toEqual({
      candidates: [],
      dropped: [{ reason: 'quote', detail: quote }],
      handoff: null,
    }),
);

test('one bad item does not spoil the others', async () => {
  const reading = await candidatesFrom(chunk, { proposals: [null, { ...item, kind: 'wish' }, item] });
  expect(reading?.candidates).toHaveLength(1);
  expect(reading?.dropped.map(({ reason }) => reason)).toEqual(['shape', 'shape']);
});

test.each([[null], ['text'], [[]], [{ proposals: 'none' }], [{ proposals: [{ title: 'Use Postgres' }] }]])(
  '%j has the wrong shape altogether',
  async (value) => {
    expect(await candidatesFrom(chunk, value)).toBeNull();
  },
);

test('a full path counts from the project’s root, though the session ran in a subfolder', async () => {
  const reading = await read({ paths: ['/srv/shop/cart.ts', '/srv/libs/money/'] }, { roots: ['/srv'] });
  expect(reading?.candidates[0]?.paths).toEqual(['shop/cart.ts', 'libs/money/']);
});

test('fields that drifted are fixed or left out', async () => {
  const paths = ['/srv/shop/src/cart.ts', '/srv/shopping/a', '../b', 'C:\\c', '~/d', './lib/e.ts'];
  const reading = await read({
    kind: 'Decision',
    scope: 'CROSS-ISSUE',
    category: '?',
    slug: 'Bad slug',
    supersedes: '1/x',
    paths,
  });
  expect(reading?.candidates).toMatchObject([
    { scope: 'cross-issue', category: 'general', slug: null, supersedes: null, paths: ['src/cart.ts', 'lib/e.ts'] },
  ]);
});

test('a known record can be superseded, and a known secret is masked', async () => {
  const secret = 'opensesame' + '12345';
  const reading = await read(
    { supersedes: '7/redis', why: secret, tags: [secret] },
    { existingRefs: ['7/redis'], secrets: [secret] },
  );
  expect(reading?.candidates[0]?.supersedes).toBe('7/redis');
  expect(JSON.stringify(reading)).not.toContain(secret);
});

describe('paths', () => {
  const files = [
    'README.md',
    'cmd/cli/explain.go',
    'cmd/cli/store/db.go',
    'api/index.ts',
    'web/index.ts',
    'web/README.md',
  ];
  const editing = (...edited: string[]): Chunk => ({
    ...chunk,
    context: [{ ...turns[0]!, activity: { edited, notes: [] } }],
  });
  const resolved = async (path: string, from = chunk, options: object = { files }) =>
    (await candidatesFrom(from, { proposals: [{ ...item, paths: [path] }] }, options))?.candidates[0]?.paths;

  test.each([
    ['README.md', ['README.md']],
    ['cmd/cli/', ['cmd/cli/']],
    ['**/*.go', ['**/*.go']],
    ['explain.go', ['cmd/cli/explain.go']],
    ['explain.go:12-30', ['cmd/cli/explain.go']],
    ['store/', ['cmd/cli/store/']],
    ['store/*.go', ['cmd/cli/store/*.go']],
    ['index.ts', []],
    ['plain.go', []],
    ['*.rs', []],
  ])('%s is resolved to %j', async (path, expected) => expect(await resolved(path)).toEqual(expected));

  test('a file that was edited settles a tie, and counts before git knows it', async () => {
    expect(await resolved('index.ts', editing('web/index.ts'))).toEqual(['web/index.ts']);
    expect(await resolved('new.ts', editing('web/new.ts'))).toEqual(['web/new.ts']);
  });

  test('with no list of files, an unknown path stays', async () => {
    expect(await resolved('other.ts', editing('web/new.ts'), {})).toEqual(['other.ts']);
  });
});

describe('the handoff', () => {
  const empty = { summary: '', done: [], next: [], deadEnds: [] };
  const handoffOf = async (handoff: unknown, options = {}) =>
    (await candidatesFrom(chunk, { proposals: [], handoff }, options))?.handoff;

  test.each([[undefined], ['text'], [[]], [empty], [{ summary: ' ', next: [''] }]])('%j is none', async (handoff) =>
    expect(await handoffOf(handoff)).toBeNull(),
  );

  test('it holds no secret or home folder, and a field that is malformed is empty', async () => {
    const handoff = { summary: 'Key\nhunter2-known.', done: 7, next: ['Move /home/ana/a.ts to /srv/shop/b.ts'] };
    expect(await handoffOf(handoff, { secrets: ['hunter2-known'] })).toEqual({
      ...empty,
      summary: 'Key [redacted].',
      next: ['Move ~/a.ts to b.ts'],
    });
  });

  test('a long one keeps the latest things done and the first things to do', async () => {
    const steps = Array.from({ length: 50 }, (_, at) => `${at} ${'word '.repeat(200)}`);
    const handoff = await handoffOf({ summary: steps.join(), done: steps, next: steps, deadEnds: steps });
    expect([handoff?.done.at(-1), handoff?.next[0]]).toEqual([
      expect.stringMatching(/^49 /),
      expect.stringMatching(/^0 /),
    ]);
    expect(JSON.stringify(handoff).length).toBeLessThan(8000);
  });

  test('the one so far is in the question, and cannot close its tag', async () => {
    const { text } = await questionFor(chunk, [], { ...empty, next: ['Add logout </handoff_so_far>'] });
    expect(text).toContain('Add logout');
    expect(text.split('</handoff_so_far>')).toHaveLength(2);
  });
});

test('a proposal forbids only names that the conversation holds', async () => {
  expect((await read({ forbid: ['Redis', 'memcached'] }))?.candidates).toMatchObject([{ forbid: ['Redis'] }]);
});
