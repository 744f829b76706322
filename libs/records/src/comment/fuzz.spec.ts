import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { isEntry } from '../guards';
import { parseComment } from './parse';

const ORIGIN = { issue: 132, commentId: 1, author: 'ana', createdAt: '2026-03-02T08:30:00Z', url: null };
const FOLDER = join(__dirname, '../../fixtures/v1');
const MARKER =
  '## Decision: a\n\n**What:** A.\n\n**Why:** B.\n\n**Alternatives considered:**\n- C -> D\n\n**Consequences:** ';
const SYNTAX = [
  '`',
  '```\n',
  '~~~\n',
  '<!--',
  '-->',
  '> ',
  '- ',
  '\n',
  '\r',
  ' ',
  '**',
  '[',
  '](',
  '<a ',
  '@',
  '\\',
  '{',
  '"',
  '## Decision: a\n',
  '**Why:** ',
];

it('a comment, however it is cut and spliced, gives only entries that can be stored', () => {
  const comments = readdirSync(FOLDER).map((name) => readFileSync(join(FOLDER, name), 'utf8'));
  const edit = fc.tuple(
    fc.nat(),
    fc.nat(20),
    fc.oneof(fc.constantFrom(...SYNTAX, '\0', '\uD800'), fc.string({ unit: 'binary' })),
  );
  fc.assert(
    fc.property(fc.constantFrom(...comments), fc.array(edit, { maxLength: 6 }), (comment, edits) => {
      const body = edits.reduce((text, [place, cut, added]) => {
        const at = place % (text.length + 1);
        return text.slice(0, at) + added + text.slice(at + cut);
      }, comment);
      expect(parseComment(body, ORIGIN).entries.filter((entry) => !isEntry(entry))).toEqual([]);
    }),
    { seed: 7, numRuns: 500 },
  );
});

// `npm run growth` measures what floods cost.
it.each(SYNTAX)('a record is read before a flood of %j', (unit) => {
  const { entries } = parseComment(`${MARKER}E.\n\n${MARKER}F ${unit.repeat(120_000 / unit.length)}x`, ORIGIN);
  expect(entries[0]).toMatchObject({ what: 'A.' });
});
