import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import {
  CATEGORIES,
  cleanEntry,
  type Entry,
  fold,
  type Handoff,
  KINDS,
  refOf,
  RELATIONS,
  SCOPES,
} from '@issueops/records';
import { baseOf } from './foreign-entry';
import { readFiles } from './importers/read-files';
import {
  planImport,
  readSessionState,
  renderAdrs,
  renderAgentsBlock,
  renderDecisionsJson,
  renderJson,
  renderMarkdown,
  renderMermaid,
  renderSessionState,
  withAgentsBlock,
} from './index';

const now = '2026-06-01T00:00:00.000Z';
const RUNS = { seed: 5, numRuns: 150 };

function imported(files: { name: string; text: string }[], log: Entry[] = []): Entry[] {
  const { readings, failures } = readFiles(
    files.map((file) => ({ ...file, path: file.name })),
    now,
  );
  expect(failures).toEqual([]);
  return planImport(readings, { log, now, issue: 'repo' }).steps.flatMap(({ outcome, entry }) =>
    outcome === 'unchanged' ? [] : entry,
  );
}

const AWKWARD = [
  '\n## Decision\n',
  '\n---\n',
  '\n```\n',
  ' @docs/a.md',
  '-->',
  '"]',
  '\\',
  '<b>',
  '決定',
  '\n<!-- issueops:end -->\n',
];
const text = fc
  .array(fc.oneof(fc.string({ maxLength: 8 }), fc.constantFrom(...AWKWARD)), { maxLength: 4 })
  .map((parts) => `x${parts.join('')}`);
const seeds = fc.record({
  kind: fc.constantFrom(...KINDS, 'decision', 'decision', 'decision', 'amendment', 'amendment'),
  issue: fc.constantFrom(1, 2, 'repo' as const),
  scope: fc.constantFrom(...SCOPES),
  category: fc.constantFrom(...CATEGORIES),
  author: fc.constantFrom('alice', null),
  delivery: fc.constantFrom('published', 'queued', 'local'),
  status: fc.constantFrom('archived', 'resolved', undefined),
  day: fc.integer({ min: 1, max: 9 }),
  other: fc.nat(),
  relation: fc.constantFrom(...RELATIONS, 'supersedes', 'supersedes', null),
  texts: fc.tuple(text, text, text),
});
const logs = fc.array(seeds, { maxLength: 8 }).map((all) =>
  all.map(({ day, other, relation, status, texts: [a, b, c], ...seed }, at) => {
    const to = other % all.length;
    const target = { id: `id${to}`, ref: refOf({ issue: all[to]!.issue, slug: `s${to}` }) };
    const contents: Record<string, object> = {
      decision: { what: a, why: b, consequences: c, alternatives: [b] },
      amendment: { target, status, reason: a },
      handoff: {
        summary: a,
        done: [b],
        next: [c],
        deadEnds: [],
        decisions: [],
        proposals: [b],
        files: [a],
        commits: [],
        checks: [],
        branch: null,
        automatic: false,
      },
    };
    const links = relation ? [{ relation, ...target }] : [];
    const base = baseOf(`id${at}`, `s${at}`, `2026-01-0${day}T00:00:00.000Z`);
    return cleanEntry({
      ...base,
      ...seed,
      links,
      tags: [c],
      ...(contents[seed.kind] ?? { text: a, error: b }),
    } as Entry);
  }),
);

test('a JSON export loses nothing but its delivery, and importing it twice adds nothing', () => {
  fc.assert(
    fc.property(logs, (log) => {
      const files = [{ name: 'backup', text: renderJson(log) }];
      const copy = imported(files);
      expect(fold(copy)).toEqual(fold(log).map((record) => ({ ...record, delivery: 'local' })));
      expect([imported(files, copy), imported(files, log)]).toEqual([[], []]);
    }),
    RUNS,
  );
});

test('version 1 of the JSON stays readable', () => {
  const text = readFileSync(join(__dirname, 'fixtures/export-v1.json'), 'utf8');
  expect(fold(imported([{ name: 'a.json', text }]))).toMatchObject([
    { ref: '120/use-jwt', status: 'archived', retiredBecause: 'Cannot be revoked.' },
  ]);
});

test('exported ADRs import back with their text, and no ended decision becomes active again', () => {
  const essence = (log: Entry[]) =>
    fold(log).flatMap((each) =>
      each.kind === 'decision'
        ? [[each.ref, each.what, each.why, each.alternatives, each.consequences, each.status === 'active']]
        : [],
    );
  fc.assert(
    fc.property(logs, (all) => {
      const log = all.map((entry) => ({
        ...entry,
        links: entry.links.filter(({ id }) => id < entry.id && entry.kind !== 'amendment'),
      }));
      const files = renderAdrs(fold(log));
      expect(essence(imported(files))).toEqual(essence(log));
      expect(imported(files, log)).toEqual([]);
    }),
    RUNS,
  );
});

test("users' text stays text in every view", () => {
  fc.assert(
    fc.property(logs, (log) => {
      const records = fold(log);
      expect(renderMarkdown(records).match(/^#/gm)).toHaveLength(records.length + 1);
      for (const line of renderMermaid(records).split('\n').slice(1, -1))
        expect(line).toMatch(/^ {2}r\d+(?:\["[^"<>]*"\](?::::ended)?| -->\|\w+\| r\d+)$/);
      const decisions = imported([{ name: 'd.json', text: renderDecisionsJson(records) }]).filter(
        ({ kind }) => kind === 'decision',
      );
      expect(decisions).toHaveLength(records.filter(({ kind }) => kind === 'decision').length);
      const block = renderAgentsBlock(records);
      expect(block.replace(/`[^`]*`/g, '')).not.toContain('@');
      const file = `${withAgentsBlock('mine \xFF\r\n', block)}also mine`;
      expect(withAgentsBlock(file, block)).toBe(file);
      for (const handoff of records.filter(({ kind }) => kind === 'handoff') as Handoff[]) {
        const state = renderSessionState(handoff);
        expect(state.slice(4, -3)).not.toMatch(/@|--|>/);
        const [read] = readSessionState(state, { issue: 1, commentId: 1, author: null, url: null, createdAt: now });
        expect([read?.done, read?.next]).toEqual([handoff.done, handoff.next]);
      }
    }),
    RUNS,
  );
});

test('the block for agents stays within 8,000 characters, and counts what it left out', () => {
  const decisions = Array.from({ length: 100 }, (_, at) => ({ title: `Rule ${at}`, content: '<b> '.repeat(99) }));
  const block = renderAgentsBlock(fold(imported([{ name: 'd.json', text: JSON.stringify({ decisions }) }])));
  expect(block.replaceAll('\n', '\r\n').length).toBeLessThanOrEqual(8000);
  expect(block).toContain(`- ${100 - block.match(/^- Rule/gm)!.length} more`);
});

test('a block with a lost marker is refused, so that nothing below it is overwritten', () => {
  expect(() => withAgentsBlock('<!-- issueops:begin -->\nmine\n', renderAgentsBlock([]))).toThrow(/exactly one/);
});

test('a decisions.json that was exported from this log adds nothing to it, whatever the letter case of a scope', () => {
  const decisions = [
    {
      slug: 'one-queue',
      what: 'Use one queue',
      why: 'Less to run',
      alternatives: '- Two -> more to run',
      consequences: 'It can jam',
      scope: 'Issue ',
    },
  ];
  const pending = {
    schema_version: 1,
    session_id: 's1',
    issue_number: 8,
    entries: [{ saved_at: '2026-05-01T09:00:00+00:00', decisions }],
  };
  const log = imported([{ name: 'p.json', text: JSON.stringify(pending) }]);
  expect(log).toMatchObject([{ issue: 8, scope: 'issue' }]);
  const text = renderDecisionsJson(fold(log));
  expect(imported([{ name: 'd.json', text }], log)).toEqual([]);
  expect(imported([{ name: 'd.json', text: text.replace('Less to run', 'Cheaper') }], log)).toHaveLength(1);
});
