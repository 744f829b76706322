import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CONDITIONS } from './conditions';
import { keysAt } from './file/schema';
import { checkIssue, compileRules, type Finding, type IssueFacts, newFindings, type RuleSet } from './index';
import type { Conditions, Rule } from './rule-set';

const all = (...known: string[]) => ({ known, complete: true });
const some = (...known: string[]) => ({ known, complete: false });
const BARE: IssueFacts = {
  title: 'A title',
  body: '',
  labels: all(),
  assignees: all(),
  milestone: null,
  type: null,
  hasParent: false,
};
const UNKNOWN: IssueFacts = {
  title: undefined,
  body: undefined,
  labels: some(),
  assignees: some(),
  milestone: undefined,
  type: undefined,
  hasParent: undefined,
};
const ruleSet = (require: Conditions, more?: Partial<Rule>): RuleSet => ({
  version: 1,
  rules: [{ id: 'r', severity: 'error', require, ...more }],
});
const check = (require: Conditions, issue: Partial<IssueFacts>, more?: Partial<Rule>): Finding[] =>
  checkIssue(ruleSet(require, more), { ...BARE, ...issue });

describe.each<[Conditions, Partial<IssueFacts>, Partial<IssueFacts>, Pick<Finding, 'fix' | 'options'>]>([
  [{ labels: { allOf: ['bug'] } }, { labels: all('BUG') }, {}, { fix: { field: 'labels', add: ['bug'] } }],
  [
    { labels: { allOf: 'a*b?*c' } },
    { labels: all('a-b1c') },
    { labels: all('abc') },
    { options: { field: 'labels', values: ['a*b?*c'] } },
  ],
  [
    { labels: { anyOf: ['a', 'b'] } },
    { labels: some('b') },
    { labels: all('ab') },
    { options: { field: 'labels', values: ['a', 'b'] } },
  ],
  [
    { labels: { oneOf: ['p*', 'p1'] } },
    { labels: all('p1') },
    { labels: some('p1', 'p2') },
    { options: { field: 'labels', values: ['p1', 'p2'] } },
  ],
  [{ labels: { noneOf: 'wip*' } }, {}, { labels: some('WIP') }, { fix: { field: 'labels', remove: ['WIP'] } }],
  [{ title: { pattern: '^\\p{Lu}' } }, {}, { title: 'élan is lost' }, { fix: { field: 'title', set: 'Élan is lost' } }],
  [{ title: { pattern: '^[A-Z]' } }, {}, { title: 'cafe\u0301' }, { fix: { field: 'title', set: 'Cafe\u0301' } }],
  [{ title: { pattern: '^[A-Z]' } }, {}, { title: 'iOS crashes' }, {}],
  [{ title: { pattern: '(?i)^a\\-b' } }, { title: 'A-B' }, {}, {}],
  [{ title: { maxLength: 2 } }, { title: '🐛🐛' }, {}, {}],
  [{ body: { minLength: 3 } }, { body: 'abc' }, { body: ' a \r\n' }, {}],
  [
    { sections: 'Done when' },
    { body: '**✅ Done When:**\r\nIt runs' },
    { body: '## Done when\n- [ ]\n<!-- x -->\n## Notes\nx' },
    {},
  ],
  [
    { sections: 'Plan' },
    { body: 'Plan\n---\n### First\nx' },
    { body: '````\n```\n# Plan\nx\n````\n<!--\n# Plan\n-->\nx' },
    {},
  ],
  [{ sections: 'Plan' }, { body: '## 2. Plan\nx' }, { body: '## Plan 2\nx' }, {}],
  [{ parent: true }, { body: '**Parent:** acme/app#4' }, { body: '```\nParent: #4\n```' }, {}],
  [{ parent: false }, {}, { hasParent: true }, {}],
  [{ assignee: true }, { assignees: all('@me') }, {}, {}],
  [
    { assignee: '@ana' },
    { assignees: all('@me') },
    { assignees: all('bo') },
    { fix: { field: 'assignees', add: ['ana'] } },
  ],
  [{ assignee: false }, {}, { assignees: all('bo') }, { fix: { field: 'assignees', remove: ['bo'] } }],
  [{ milestone: 'v2' }, { milestone: 'V2' }, { milestone: 'v1' }, { fix: { field: 'milestone', set: 'v2' } }],
  [{ milestone: true }, { milestone: 'v1' }, {}, {}],
  [{ type: ['Bug', 'Task'] }, { type: 'bug' }, {}, { options: { field: 'type', values: ['Bug', 'Task'] } }],
])('requiring %j', (require, good, bad, fix) => {
  it('passes an issue that meets it, and one that is unknown', () => {
    expect([...check(require, good), ...check(require, UNKNOWN)]).toEqual([]);
  });

  it('reports one that does not, with a fix only if there is no choice to make', () => {
    const [condition] = Object.keys(require);
    expect(check(require, bad)).toEqual([
      { rule: 'r', severity: 'error', condition, problem: expect.any(String), ...fix },
    ]);
  });
});

it.each([
  ['when', all('bug'), 1],
  ['when', some('bug'), 1],
  ['when', all(), 0],
  ['when', some(), 0],
  ['unless', all('bug'), 0],
  ['unless', all(), 1],
  ['unless', some(), 0],
])('applies a rule only if its %s is decided: %j', (clause, labels, count) => {
  expect(check({ parent: true }, { labels }, { [clause]: { labels: { anyOf: 'bug' } } })).toHaveLength(count);
});

it('leaves unread a body that is far too long for GitHub, and still measures it', () => {
  const found = check({ sections: 'Plan', parent: true, body: { maxLength: 9 } }, { body: 'x\n'.repeat(100_000) });
  expect(found.map(({ condition }) => condition)).toEqual(['body']);
  expect([131_072, 131_073].map((size) => check({ sections: 'Plan' }, { body: 'x'.repeat(size) }).length)).toEqual([
    1, 0,
  ]);
});

it('blames an edit only for what it breaks', () => {
  const rules = ruleSet({ title: { maxLength: 3 }, labels: { allOf: ['a', 'b'] } });
  const found = newFindings(rules, { ...BARE, labels: all('a') }, { ...BARE, title: 'Longer still' });
  expect(found.map(({ fix }) => fix)).toEqual([{ field: 'labels', add: ['a'] }]);
});

it('turns a runaway pattern into one warning, and checks the rest', () => {
  const slow = { pattern: '^(a+)+$' };
  const text = `${'a'.repeat(60)}!`;
  expect(check({ title: slow, body: slow, parent: true }, { title: text, body: text })).toMatchObject([
    { condition: 'parent', severity: 'error' },
    { rule: 'r', severity: 'warning', problem: expect.stringContaining('Time ran out') },
  ]);
});

it('has the same conditions in the registry, the folder, the schema and the docs, whose example compiles', async () => {
  const page = readFileSync(join(__dirname, '../../../docs/rules.md'), 'utf8');
  const names = Object.keys(CONDITIONS);
  const files = readdirSync(join(__dirname, 'conditions')).filter((file) => !file.endsWith('.spec.ts'));
  expect(files.sort()).toEqual(
    [...names, 'index'].map((name) => `${name.replace(/[A-Z]/g, '-$&').toLowerCase()}.ts`).sort(),
  );
  expect(keysAt(['rules', 0, 'require'])).toEqual(names);
  expect([...page.matchAll(/^### `(\w+)`$/gm)].map(([, name]) => name)).toEqual(names);
  const example = /```yaml\n(version: .*?)```/s.exec(page)?.[1] ?? '';
  expect(await compileRules(example, () => 'body: []')).toHaveProperty('rules.rules.length', 4);
});
