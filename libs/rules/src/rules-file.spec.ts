import fc from 'fast-check';
import { applyCall, checkIssue, compileRules, draftRules, rulesJsonSchema } from './index';

const GOOD = `version: 1
rules:
  - id: kind
    when: &bugs { labels: { anyOf: [bug, "type:*"] } }
    require:
      title: { pattern: '^[A-Z]', maxLength: 80 }
      template: task.md
  - id: planned
    severity: Warning
    unless: *bugs
    require: { milestone: true }
`;
const read = (name: string): string | null =>
  ({ 'task.md': '## Goal', 'broken.yml': 'name: x\nbody: 3' })[name] ?? null;

async function mistakes(text: string): Promise<string[]> {
  const compiled = await compileRules(text, read);
  return 'mistakes' in compiled
    ? compiled.mistakes.map(({ line, column, message }) => `${line}:${column} ${message}`)
    : [];
}

it('reads the same rules with a BOM and CRLF', async () => {
  const compiled = await compileRules(GOOD, read);
  expect(compiled).toMatchObject({ rules: { rules: [{ severity: 'error' }, { severity: 'warning' }] } });
  expect(await compileRules(`\uFEFF${GOOD.replaceAll('\n', '\r\n')}`, read)).toEqual(compiled);
});

it.each(['', '# Later.\n', 'version: 1\nrules:\n'])('takes %j as no rules', async (text) => {
  expect(await compileRules(text, read)).toEqual({ rules: { version: 1, rules: [] } });
});

it('reports all mistakes together, each at its place', async () => {
  const text = `rules:
  - id: a
    severity: fatal
    require:
      lables: { anyOf: [bug] }
      title: { pattern: "(" }
      template: gone.yml
  - id: a
    require: {}
  - when: { template: broken.yml }
    unless: { template: ../secret.yml }
    require: { parent: true, parent: false }
`;
  expect(await mistakes(text)).toEqual(
    [
      /^3:5 .*error or warning/,
      /^5:7 .*Did you mean "labels"/,
      /^6:16 .*valid regular expression/,
      /^7:7 .*no template "gone.yml"/,
      /^8:5 Another rule/,
      /^9:5 .*at least one of/,
      /^10:5 "id" is missing/,
      /^10:13 Fix .*broken.yml: line 2/,
      /^11:15 .*only the name/,
      /^12:30 .*twice/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

const bomb = Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]`).join('\n');

it.each([
  ['an alias bomb', `a0: &a0 [x]\n${bomb}`, 'aliases'],
  ['a huge file', '#'.repeat(100_001), 'Shorten'],
  ['deep nesting', '['.repeat(5000), 'nesting|brackets'],
  ['a bare glob', 'rules: [*bug]', 'quotes around a glob'],
  ['a backslash in double quotes', 'a: "\\d"', 'single quotes'],
  ['tabs', 'rules:\n\t- id: a\n\t\trequire:\n\t\t\tparent: true\n\t- id: b', 'Indent with spaces'],
  ['a no-break space', 'version: 1\nrules:\n  - id:\u00a0a\n    require: {}', '^3:8 .*no-break space'],
  ['a code fence', '```yaml\nversion: 1\nrules: []\n```\n', '^1:1 .*fence'],
  ['UTF-16', 'r\0u\0', 'UTF-8'],
  ['a later version', 'version: 2\nrules: []', 'must be the number 1'],
  ['a list that holds itself', 'rules: &a [*a]', 'mapping'],
])('refuses %s and names the fix', async (_, text, fix) => {
  expect((await mistakes(text))[0]).toMatch(new RegExp(fix));
});

it('reads a file of 100,000 characters, and 200 aliases but no more', async () => {
  const aliased = (count: number): string =>
    `rules: [{ id: a, require: { sections: [&s Plan${', *s'.repeat(count)}] } }]`;
  expect(await mistakes(GOOD.padEnd(100_000, '#'))).toEqual([]);
  expect(await mistakes(aliased(200))).toEqual([]);
  expect(await mistakes(aliased(201))).toEqual([expect.stringContaining('over 200 aliases')]);
});

it('gives valid rules, or mistakes with positions, for any damaged file', async () => {
  const junk = fc.oneof(
    fc.string({ maxLength: 4 }),
    fc.constantFrom('\n', '*bugs', '<<: ', '!!set ', '? ', '__proto__', '~', '---\n', '\t'),
  );
  const edits = fc.array(fc.tuple(fc.nat(GOOD.length), fc.nat(12), junk), { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(edits, async (changes) => {
    const text = changes.reduce((source, [at, cut, put]) => source.slice(0, at) + put + source.slice(at + cut), GOOD);
    const compiled = await compileRules(text, read);
    return 'rules' in compiled
      ? Array.isArray(
          checkIssue(
            JSON.parse(JSON.stringify(compiled.rules)),
            applyCall({ action: 'create', numbers: [], fragments: [] } as never),
          ),
        )
      : compiled.mistakes.length > 0 && compiled.mistakes.every(({ line, column }) => line > 0 && column > 0);
  });
  expect(await fc.check(property, { seed: 7, numRuns: 300 })).toMatchObject({ failed: false });
});

it('describes the conditions to editors', async () => {
  expect(await rulesJsonSchema()).toMatchObject({ additionalProperties: false, required: ['rules'] });
  expect(JSON.stringify(await rulesJsonSchema())).toContain('Exactly one of these labels.');
});

it('drafts warnings for the templates that labels tell apart', async () => {
  const template = (labels: string): string => `---\nlabels: ${labels}\n---\n## Goal\n`;
  const files: Record<string, string> = {
    'Bug report.md': template('"bug, #1: odd"'),
    'a.md': template('idea'),
    'b.md': template('[idea]'),
    'config.yml': 'blank_issues_enabled: false',
    'broken.yml': '[',
  };
  const templates = Object.entries(files).map(([name, text]) => ({ name, text }));
  const text = await draftRules({ templates, labels: ['bug', 'type: docs', 'wontfix'] });
  expect(text).toMatch(/^# yaml-language-server: \$schema=\.\/issue-rules\.schema\.json\n/);
  expect(await compileRules(text, (name) => files[name] ?? null)).toMatchObject({
    rules: {
      rules: [
        { id: 'kind-label', severity: 'warning', require: { labels: { anyOf: ['bug', 'type:*', 'idea'] } } },
        { id: 'bug-report-form', severity: 'warning', when: { labels: { allOf: ['bug', '#1: odd'] } } },
        { id: 'short-title', severity: 'warning' },
      ],
    },
  });
});

it('tells templates that share their labels apart by issue type', async () => {
  const template = (type: string): string => `---\nlabels: triage\ntype: ${type}\n---\n## Goal\n`;
  const files: Record<string, string> = { 'a.md': template('Bug'), 'b.md': template('Task'), 'c.md': template('task') };
  const templates = Object.entries(files).map(([name, text]) => ({ name, text }));
  expect(await compileRules(await draftRules({ templates, labels: [] }), (name) => files[name] ?? null)).toMatchObject({
    rules: { rules: [{ id: 'a-form', when: { type: ['Bug'] } }, { id: 'short-title' }] },
  });
});
