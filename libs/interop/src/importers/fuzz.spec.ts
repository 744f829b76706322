import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { readFiles } from './read-files';

const ADR =
  '---\nstatus: accepted\ndate: 2026-03-02\n---\n# 1. Use sessions\n\n## Status\n\nSupersedes [2](0002-jwt.md)\n\n## Context\n\nLogins end.\n\n## Considered Options\n\n- Sessions\n- JWT\n\n## Decision\n\nUse sessions.\n\n## Consequences\n\n';
const JSON_FILES = [
  JSON.parse(readFileSync(join(__dirname, '../fixtures/export-v1.json'), 'utf8')) as unknown,
  {
    decisions: [
      { id: 1, title: 'A', timestamp: '2026-03-02', tags: ['t'] },
      { id: 2, title: 'B', status: 'active', supersedes: 1 },
    ],
  },
  {
    schema_version: 1,
    issue_number: 3,
    entries: [{ saved_at: '2026-03-02', decisions: [{ slug: 'a', what: 'A', alternatives: ['B'] }] }],
  },
];
const SYNTAX = [
  ' ',
  '\n',
  '#',
  '# a\n',
  '`',
  '```\n',
  '<!--',
  '[',
  '](',
  '*',
  '- ',
  '|',
  '---\n',
  ': ',
  'superseded by ',
];

/** A file gives records or a sentence of ours. The message of a crash has no full stop. */
function expectReadOrRefused(name: string, text: string): void {
  const { readings, failures } = readFiles([{ path: name, name, text }], '2026-03-02T08:30:00Z');
  expect(readings.length + failures.length).toBe(1);
  for (const { message } of failures) expect(message).toMatch(/\.$/);
}

it('JSON with any value replaced is read or refused', () => {
  const odd = fc.oneof(
    fc.constantFrom<unknown>(null, undefined, [null], {}, '', 1e300, 'constructor'),
    fc.jsonValue({ maxDepth: 1 }),
  );
  fc.assert(
    fc.property(fc.constantFrom(...JSON_FILES), fc.integer({ min: 2, max: 80 }), odd, (json, every, value) => {
      let seen = 0;
      const change = (key: string, old: unknown): unknown => (key && ++seen % every === 0 ? value : old);
      expectReadOrRefused('a.json', JSON.stringify(JSON.parse(JSON.stringify(json), change)));
    }),
    { seed: 7, numRuns: 400 },
  );
});

it('an ADR, however it is cut and spliced, is read or refused', () => {
  const edit = fc.tuple(fc.nat(ADR.length), fc.nat(12), fc.oneof(fc.constantFrom(...SYNTAX), fc.string()));
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 6 }), (edits) =>
      expectReadOrRefused(
        '0001-a.md',
        edits.reduce((text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut), ADR),
      ),
    ),
    { seed: 7, numRuns: 400 },
  );
});

// `npm run growth` measures what floods cost.
it.each(SYNTAX)('an ADR with floods of %j is got through', (unit) => {
  const flood = `x${unit.repeat(60_000 / unit.length)}x`;
  expectReadOrRefused(
    '0001-a.md',
    ADR.replace(/Use sessions|JWT|Supersedes/g, (word) => `${word} ${flood}`),
  );
});
