import type { MemoryRecord } from '@issueops/records';
import { bearingOn, buildSegment, documentsOf, MIN_STRENGTH, rank, type SearchIndex, taskIn } from '..';

function indexOf(...decisions: object[]): SearchIndex {
  const blank = {
    kind: 'decision',
    status: 'active',
    what: 'As it stands.',
    why: '',
    consequences: '',
    createdAt: '2026-01-01',
  };
  const records = decisions.map((fields, at) => ({
    ...blank,
    ref: `${at}`,
    slug: 'x',
    alternatives: [],
    tags: [],
    paths: [],
    ...fields,
  }));
  const documents = documentsOf(records as unknown as MemoryRecord[]);
  const segment = new Map([...buildSegment(documents)].filter((value) => value !== null));
  return { parts: [{ segment, outdated: new Set(), foundAt: (at) => documents[at]!.found }] };
}

const brings = (fields: object, prompt: string) =>
  bearingOn(indexOf(fields), taskIn(prompt), { minStrength: MIN_STRENGTH.prompt, limit: 3, isWanted: () => true }, 0)
    .length > 0;

it.each([
  ['Redis as the job queue -> one more server', 'Put the rate limiter counters in Redis', true],
  ['axios (one more dependency to audit)', 'Use axios in the billing client', true],
  ['Mongo was rejected because we need joins', 'Put the product catalogue in Mongo', true],
  ['moment -> too large', 'Add moment.js to the checkout page', true],
  ['moment -> too large', 'At the moment the checkout page is slow', false],
  ['Go -> nobody knows it', 'Rewrite the thumbnailer in Go', true],
  ['Go -> nobody knows it', 'Go and rewrite the thumbnailer', false],
  ['Next.js -> needs a server', 'Move the marketing pages to Next.js', true],
  ['Datadog or Splunk -> the price', 'send the metrics to datadog', true],
  ['Long polling -> holds connections', 'Use long polling for the chat widget', true],
  ['Stateless JWT tokens in a cookie -> cannot be revoked', 'switch the kiosk to jwt', true],
  ['Snap, because Windows users get nothing', 'Fix the tooltip flicker on Windows', false],
  ['Round once on the whole total -> differs', 'Make the avatar corners round', false],
])('having rejected %j, %j brings the decision: %s', (option, prompt, expected) =>
  expect(brings({ alternatives: [option] }, prompt)).toBe(expected),
);

it.each([
  [{ tags: ['환불', '취소'] }, '환불 취소 기능을 추가해줘', true],
  [{ tags: ['返金', '注文'] }, '注文の返金を追加して', true],
  [{ tags: ['セッション'] }, 'ショップの色を変えて', false],
  [
    { what: 'Die Preise sind für die Kasse in Cent und das ist nicht zu ändern.' },
    'Mach die Schrift für die Seite größer, das ist nicht gut und zu klein',
    false,
  ],
])('%j is brought by %j: %s', (fields, prompt, expected) => expect(brings(fields, prompt)).toBe(expected));

it('a search puts a word in a one-line statement above one in a rejected option or the reasons', () => {
  const index = indexOf(
    { what: 'Use Redis for carts.' },
    { alternatives: ['Redis -> costly'] },
    { why: 'Redis is slow. Redis is new.' },
  );
  expect(rank(index, 'redis', 3, 0).map(({ record }) => record.ref)).toEqual(['0', '1', '2']);
});
