import { appendFileSync } from 'node:fs';
import { detect, readDigest, readLeftOff, readPrompts, readSnapshot, readWork, rewoundUuids } from '..';
import { edit, jsonl, record, removeSaved, ROOT, save } from '../../fixtures/made-up';

afterAll(removeSaved);

/** A record's uuid is its text. */
const link = (type: string, uuid: string, parentUuid: string | null, extra: object = {}) => ({
  parentUuid,
  ...record(type, type === 'assistant' ? [{ type: 'text', text: uuid }] : uuid, { uuid, ...extra }),
});
const aside = (type: string, uuid: string, parentUuid: string | null, extra: object = {}) => ({
  parentUuid,
  type,
  ...extra,
  uuid,
});
/** A prompt and its reply, which is named with a `!`. */
const turn = (name: string, parent: string | null, extra: object = {}) => [
  link('user', name, parent, extra),
  link('assistant', `${name}!`, name, extra),
];
const queue = (operation: string, content?: string) => ({ type: 'queue-operation', operation, content });
const promptsOf = (records: object[] | string) =>
  readPrompts(save(records))
    .map(({ text }) => text)
    .join('');

const REWINDS: [string, object[], string][] = [
  ['one turn', [...turn('A', null), ...turn('B', 'A!'), ...turn('C', 'A!')], 'AC'],
  ['the first message', [...turn('A', null), ...turn('B', 'A!'), ...turn('C', null), ...turn('D', null)], 'D'],
  [
    'several times',
    [
      ...turn('A', null),
      ...turn('B', 'A!'),
      ...turn('C', 'B!'),
      ...turn('D', 'B!'),
      ...turn('E', 'A!'),
      ...turn('F', 'E!'),
      ...turn('G', 'E!'),
    ],
    'AEG',
  ],
  ['a prompt that was never answered', [...turn('A', null), link('user', 'B', 'A!'), ...turn('C', 'A!')], 'AC'],
  ...['system', 'attachment', 'progress'].map((type): [string, object[], string] => [
    `to a ${type} record`,
    [...turn('A', null), aside(type, 'x', 'A!'), ...turn('B', 'x'), ...turn('C', 'x')],
    'AC',
  ]),
  [
    'with an attachment before the new prompt',
    [
      ...turn('A', null),
      ...turn('B', 'A!'),
      aside('attachment', 'x', 'A!', { attachment: { type: 'date' } }),
      ...turn('C', 'x'),
    ],
    'AC',
  ],
  [
    'a turn in which a message was queued',
    [
      ...turn('A', null),
      ...turn('B', 'A!'),
      queue('enqueue', 'Q'),
      queue('remove'),
      queue('enqueue', 'R'),
      ...turn('C', 'A!'),
    ],
    'AC',
  ],
  [
    'a prompt that was queued in a turn that is kept',
    [...turn('A', null), queue('enqueue', 'B'), queue('dequeue'), ...turn('B', 'A!'), ...turn('C', 'A!')],
    'AC',
  ],
];

describe.each([
  ['the client’s layout', jsonl],
  [
    'another key order',
    (records: object[]) => jsonl(records.map((each) => Object.fromEntries(Object.entries(each).reverse()))),
  ],
  ['another layout', (records: object[]) => jsonl(records).replaceAll('":', '": ').replace(/^\{/gm, '{ ')],
])('in %s', (_, write) => {
  test.each(REWINDS)('what is undone by rewinding %s is left out', (_name, records, kept) => {
    expect(promptsOf(write(records))).toBe(kept);
  });

  test.each<[string, object[]]>([
    ['a compaction', [aside('system', 'x', null, { subtype: 'compact_boundary' }), ...turn('C', 'x')]],
    ['a new root after /clear', [aside('progress', 'x', null), ...turn('C', 'x')]],
    ['another session resumed in the file', turn('C', null, { sessionId: 'other' })],
    ['a parent that is not in the file', turn('C', 'lost')],
    ['a late progress record', [aside('progress', 'x', 'A!'), ...turn('C', 'x')]],
    ['a subagent’s own chain', [...turn('S', null, { isSidechain: true }), ...turn('C', 'B!')]],
    ['a record that is written again', [...turn('B', 'A!'), ...turn('C', 'B!')]],
  ])('%s is no rewind', (_name, rest) => {
    const text = write([...turn('A', null), ...turn('B', 'A!'), ...rest]);
    expect([promptsOf(text), rewoundUuids(save(text)).size]).toEqual(['ABC', 0]);
  });
});

test('a prompt with no parent is no rewind in a client that had none, or where it copies the first', () => {
  const old = { version: '1.0.51' };
  expect(promptsOf([...turn('A', null, old), ...turn('B', null, old)])).toBe('AB');
  const first = turn('A', null);
  expect(rewoundUuids(save([...first, { ...first[0], uuid: 'copy' }])).size).toBe(0);
});

test('two terminals on one session lose nothing once the first goes on', () => {
  expect(promptsOf([...turn('A', null), ...turn('B', 'A!'), ...turn('C', 'A!'), ...turn('D', 'B!')])).toBe('ABCD');
});

const MONGO = "Let's go with MongoDB instead of Postgres, because carts are documents.";
const SQLITE = "Let's go with SQLite instead of Postgres, because it needs no server.";

test('no reader reports a rewound turn, but its edits still count as work', () => {
  const path = save([...turn('A', null), ...turn(MONGO, 'A!'), ...edit(`${ROOT}/a.ts`), ...turn(SQLITE, 'A!')]);
  const options = { roots: [ROOT], secrets: [] };
  for (const read of [detect, readDigest, readSnapshot, readLeftOff]) {
    expect(JSON.stringify(read(path, options))).toContain('SQLite');
    expect(JSON.stringify(read(path, options))).not.toContain('MongoDB');
  }
  expect(readWork(path, options).work[0]?.files).toEqual(['a.ts']);
});

test('a rewind to far before a cursor drops both sides of it, and the context is the last turn that was kept', () => {
  const bulk = { type: 'api-request', text: 'x'.repeat(400_000) };
  const long = link('assistant', 'Long. '.repeat(500), 'B!', { uuid: 'long' });
  const path = save([...turn('A', null), ...turn('B', 'A!'), queue('enqueue', 'Q'), queue('remove'), bulk, long]);
  const mined = readDigest(path);
  appendFileSync(path, jsonl([...turn('C', 'long'), ...turn('D', 'A!')]));
  const [chunk] = readDigest(path, { cursor: mined.end }).chunks;
  expect([chunk?.context, chunk?.exchanges[0]?.turns].map((turns) => turns?.map(({ text }) => text))).toEqual([
    ['A', 'A!'],
    ['D', 'D!'],
  ]);
  const cited = mined.chunks[0]!.exchanges.flatMap(({ turns }) => turns.map(({ uuid }) => uuid));
  expect(rewoundUuids(path)).toEqual(new Set([...cited.slice(2), 'C', 'C!']));
});
