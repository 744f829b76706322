import { proseOf } from '@issueops/records';
import type { Finding } from '@issueops/rules';
import fc from 'fast-check';
import { findingsMarkdown } from './findings-markdown';

const KIND: Finding = {
  rule: 'kind',
  severity: 'error',
  condition: 'labels',
  problem: 'The issue needs one of the labels "bug", "task".',
  options: { field: 'labels', values: ['bug', 'task'] },
};

it('lists the options of a choice only once', () => {
  const dropdown: Finding = { ...KIND, problem: 'It is empty.', options: { field: 'body', values: ['Phone'] } };
  expect(findingsMarkdown([KIND, dropdown]).match(/task|Phone/g)).toEqual(['task', 'Phone']);
});

it('lists 40 findings, errors first, and counts the rest', () => {
  const errors = Array.from({ length: 40 }, () => KIND);
  expect(findingsMarkdown(errors)).not.toContain('more');
  const text = findingsMarkdown([{ ...KIND, severity: 'warning' }, ...errors]);
  expect(text).not.toContain('Warning');
  expect(text).toMatch(/\n- and 1 more$/);
});

it.each([
  ['The issue needs one of the labels "bug", "type: *".', 'The issue needs one of the labels `bug`, `type: *`.'],
  [
    'The section "What \\"broke\\"?" (Bug report.yml) is empty.',
    'The section `What "broke"?` (`Bug report.yml`) is empty.',
  ],
  ['The title must match /^"[A-Z] x/.', 'The title must match `/^"[A-Z] x/`.'],
  [
    '(1) It must match /a/. (2) [It must not match /b c/.]',
    '(1) It must match `/a/`. (2) \\[It must not match `/b c/`.\\]',
  ],
  ['The title has 3 characters and needs at least 10.', 'The title has 3 characters and needs at least 10.'],
  ['"Use `x`" is not an option.', '`` Use `x` `` is not an option.'],
  [
    'Make it a sub-issue (--parent N), or put "Parent: #N" in.',
    'Make it a sub-issue (`--parent N`), or put `Parent: #N` in.',
  ],
])('puts only the names and values of %j in code', (problem, expected) => {
  expect(findingsMarkdown([{ ...KIND, problem }]).split('\n')[2]).toBe(`- **Error** (\`kind\`): ${expected}`);
});

it("keeps the links of a rule's message but not its mentions or HTML, and writes the fix as a sentence", () => {
  const message = 'Run `make test` (see [the guide](https://example.com/guide)), or ask @bob <b>.';
  const text = findingsMarkdown([{ ...KIND, message, fix: { field: 'labels', add: ['bug'] } }]);
  expect(text.split('\n').slice(3)).toEqual([
    '  - Run `make test` (see [the guide](https://example.com/guide)), or ask @\u200bbob <\u200bb>.',
    '  - Add `bug` to the labels.',
  ]);
});

it("lets no mention, link, HTML or marker come out of an issue's text", () => {
  const pieces = [
    '@bob',
    '#12',
    'GH-12',
    '[a](b)',
    '![a](b)',
    'https://a.example',
    'www.a.example',
    '<b>',
    '<!-- x -->',
  ];
  const marks = [
    '`',
    '``',
    '"',
    '\\',
    ' ',
    '\n',
    '(',
    ')',
    '[',
    ']',
    '.',
    ':',
    '*',
    '&lt;',
    'あ',
    ' match /',
    '/',
    '.md)',
    'a',
  ];
  const texts = fc.array(fc.constantFrom(...pieces, ...marks), { maxLength: 10 }).map((parts) => parts.join(''));
  const property = fc.property(texts, (text) => {
    const finding: Finding = { ...KIND, rule: text, problem: text, fix: { field: 'title', set: text } };
    const markdown = findingsMarkdown([finding]);
    expect(markdown).not.toMatch(/@\w|<!--/);
    const prose = proseOf(markdown).replace(/\*\*Error\*\*|\\[[\]]/g, '');
    expect(prose).not.toMatch(/[@#<[*`\\]|&lt|GH-1|https:|www\./);
  });
  fc.assert(property, { seed: 7, numRuns: 2000 });
});

it("stays within GitHub's limit, and counts what does not fit", () => {
  const long = '` '.repeat(200);
  const text = findingsMarkdown(
    Array.from({ length: 40 }, () => ({ ...KIND, problem: long, message: '課'.repeat(400) })),
  );
  expect(Buffer.byteLength(text)).toBeLessThan(61_000);
  expect(text).toMatch(/\n- and \d+ more$/);
});
