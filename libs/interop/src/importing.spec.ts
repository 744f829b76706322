import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Entry, fold } from '@issueops/records';
import { readFiles } from './importers/read-files';
import { isExportedAdr, planImport, readSessionState } from './index';

const NOW = '2026-06-01T00:00:00.000Z';
const TABS = { id: 'dec_0001', title: 'Use tabs', content: 'Habit', timestamp: '2026-03-23T09:30:00' };

const read = (name: string, text: string) => readFiles([{ path: name, name, text }], NOW);

/** The log after importing the file into it. */
function importing(name: string, json: object, log: Entry[] = []): Entry[] {
  const { readings, failures } = read(name, JSON.stringify(json));
  expect(failures).toEqual([]);
  const { steps, stale } = planImport(readings, { log, now: NOW, issue: 'repo' });
  const replaced = new Set([...steps.map(({ entry }) => entry), ...stale].map(({ id }) => id));
  return [...log.filter(({ id }) => !replaced.has(id)), ...steps.map(({ entry }) => entry)];
}
const decisions = (items: object[], log?: Entry[]) => importing('decisions.json', { decisions: items }, log);

describe('a decisions.json', () => {
  it('keeps the id that earlier releases gave a decision', () => {
    expect(decisions([TABS])).toMatchObject([{ id: '73983c7b824f9958' }]);
  });

  it.each([
    { title: 'use  TABS' },
    { title: 'Use\u00A0tabs', content: 'An old habit' },
    { timestamp: '2026-03-23 18:30:00+09:00', content: 'An old habit' },
    { timestamp: '23.03.2026 09:30', status: 'archived' },
  ])('reformatted with %j updates its record', (change) => {
    const log = decisions([TABS]);
    const { title, content, status } = { status: 'active', ...TABS, ...change };
    const again = decisions([{ ...TABS, ...change }], log);
    expect(fold(again)).toMatchObject([{ id: log[0]!.id, ref: 'repo/use-tabs', what: title, why: content, status }]);
    expect(decisions([{ ...TABS, ...change }], again)).toEqual(again);
  });

  it('reformatted and made active again is no longer archived', () => {
    const log = decisions([{ ...TABS, status: 'archived' }]);
    const reformatted = decisions([{ ...TABS, title: 'USE TABS', status: 'archived' }], log);
    expect(fold(reformatted)).toMatchObject([{ status: 'archived' }]);
    expect(fold(decisions([{ ...TABS, title: 'USE TABS' }], reformatted))).toMatchObject([{ status: 'active' }]);
  });

  it("with no times is recognised by its path, and another project's is not", () => {
    const log = decisions([{ title: 'Use tabs' }]).map((entry) => ({ ...entry, createdAt: '2026-01-01' }));
    const reformatted = { decisions: [{ title: 'Use Tabs', content: 'Habit' }] };
    expect(importing('decisions.json', reformatted, log)).toHaveLength(1);
    expect(importing('other/decisions.json', reformatted, log)).toHaveLength(2);
  });

  it('that goes back to an earlier decision, word for word, gets a third record', () => {
    const spaces = { id: 'dec_0002', title: 'Use spaces', timestamp: '2026-04-01', supersedes: 'dec_0001' };
    const back = { ...TABS, id: 'dec_0003', timestamp: '2026-05-01', supersedes: 'dec_0002' };
    expect(fold(decisions([TABS, spaces, back], decisions([TABS, spaces])))).toMatchObject([
      { what: 'Use tabs', status: 'superseded' },
      { what: 'Use spaces', status: 'superseded' },
      { what: 'Use tabs', status: 'active' },
    ]);
  });

  it.each(['23/03/2026 09:30:00', '2026/03/23 9:30', 'March 23, 2026 09:30', 'Mon, 23 Mar 2026 18:30:00 +0900'])(
    'may write a time as %s',
    (timestamp) =>
      expect(decisions([{ ...TABS, timestamp }])).toMatchObject([{ createdAt: '2026-03-23T09:30:00.000Z' }]),
  );
});

test('a pending decision that an editor reformatted is not imported again', () => {
  const pending = (why: string) => ({
    schema_version: 1,
    issue_number: 8,
    entries: [{ saved_at: '2026-05-01T09:00:00Z', decisions: [{ slug: 'retry', what: 'Retry', why }] }],
  });
  expect(importing('p.json', pending('café'.normalize('NFD')), importing('p.json', pending('café')))).toHaveLength(1);
});

test.each([
  ['d.json', JSON.stringify({ decisions: [{ ...TABS, timestamp: '04/07/2019' }] }), '"04/07/2019" is not a clear date'],
  ['1.md', '# Use tabs\n\nDate: 04/07/2019\n\nHabit.', '"04/07/2019" is not a clear date'],
  ['1.md', Buffer.from('# Use the café\n\nDate: 2026-01-05', 'latin1').toString(), 'not UTF-8'],
])('a warning says what was guessed in %s', (name, text, remark) => {
  expect(read(name, text).remarks).toContainEqual({ path: name, message: expect.stringContaining(remark) });
});

test('an ADR pasted with no-break spaces keeps its rejected options', () => {
  const text = '# Queue\n## Considered Options\n* SQS\n* Kafka\n## Decision Outcome\nChosen option: "SQS"';
  const [reading] = read('1.md', text.replaceAll(' ', '\u00A0')).readings;
  expect(reading?.entries).toMatchObject([{ alternatives: ['Kafka'] }]);
});

test.each([
  ['{\n"decisions": [],\n}', /^It is not valid JSON \(.+ on line 3\)/],
  ['{"decisions": [\nhunter2]}', /^It is not valid JSON \(Unexpected token 'h'\)/],
  [
    readFileSync(join(__dirname, 'fixtures/export-v1.json'), 'utf8').replace('"cross-issue"', '"all"'),
    /^records\.0\.scope is missing or wrong/,
  ],
])('an error says where the problem is, and does not quote the file', (text, message) => {
  expect(read('a.json', text).failures).toMatchObject([{ message: expect.stringMatching(message) }]);
});

test('an exported ADR is still ours after a formatter folded its front matter', () => {
  expect(isExportedAdr('---\nissueops:\n  {\n    "id": "a1",\n  }\n---\n')).toBe(true);
  expect(isExportedAdr('---\ntitle: Why issueops: {\n---\n')).toBe(false);
});

test("a GitHubSkills session entry is a handoff, with its table's passed rows done and the others next", () => {
  const origin = { issue: 9, commentId: 1, author: 'alice', url: null, createdAt: NOW };
  const entry = [
    '## 2026-04-03 --- ghs-tidy (batch)\r\n\r\n**Tried**: 2\r\n',
    '| Item | Status | PR | Notes |\r\n|---|---|---|---|',
    '| licence | PASS | #4 | Added |\r\n| signing | FAILED | --- | No key |',
  ].join('\r\n');
  expect(readSessionState(entry, origin)).toMatchObject([
    {
      kind: 'handoff',
      summary: 'ghs-tidy (batch)\n**Tried**: 2',
      done: ['licence · PASS · #4 · Added'],
      next: ['signing · FAILED · No key'],
    },
  ]);
  for (const other of ['## 2026-04-03 --- standup', `Like this:\n\n${entry}`])
    expect(readSessionState(other, origin)).toEqual([]);
});
