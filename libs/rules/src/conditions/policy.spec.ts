import { parse } from 'yaml';
import { z } from 'zod';
import {
  checkIssue,
  compileRules,
  type Finding,
  type IssueFacts,
  newFindings,
  type RuleSet,
  rulesJsonSchema,
} from '../index';

const none = { known: [], complete: true };
const ISSUE: IssueFacts = {
  title: 'A title',
  body: '',
  labels: none,
  assignees: none,
  milestone: null,
  type: null,
  hasParent: false,
  author: 'ana',
  createdAt: '2026-06-01T00:00:00Z',
};
const read = (name: string): string | null => (name === 'task.md' ? '## Goal' : null);
const fileOf = (conditions: string, clause = 'require'): string =>
  `rules:\n  - id: r\n    ${clause}: ${conditions}\n${clause === 'require' ? '' : '    require: { type: Never }\n'}`;

async function rulesOf(text: string): Promise<RuleSet> {
  const compiled = await compileRules(text, read);
  if ('mistakes' in compiled)
    throw new Error(compiled.mistakes.map((m) => `${m.line}:${m.column} ${m.message}`).join('\n'));
  return JSON.parse(JSON.stringify(compiled.rules));
}

const check = async (conditions: string, issue: Partial<IssueFacts>, clause?: string): Promise<Finding[]> =>
  checkIssue(await rulesOf(fileOf(conditions, clause)), { ...ISSUE, ...issue });

const severity = (answer: string): Partial<IssueFacts> => ({
  body: `### Severity\n\n${answer}\n\n### Notes\n\nSev1`,
});
const PLACED = '{ anyOf: [{ parent: true }, { milestone: true }] }';
const [PERSON, BOT] = [{ isBot: false }, { isBot: true }];

it.each<[string, Partial<IssueFacts>, 'holds' | 'fails' | 'is unknown']>([
  ["{ author: '*[bot]' }", { author: 'Dependabot[BOT]' }, 'holds'],
  ["{ author: '*[bot]' }", { author: 'app/renovate' }, 'holds'],
  ["{ author: '*[bot]' }", { author: 'talbot' }, 'fails'],
  ["{ author: '*[bot]' }", { author: PERSON }, 'fails'],
  ["{ author: '*[bot]' }", { author: BOT }, 'holds'],
  ["{ author: '*[bot]' }", { author: undefined }, 'is unknown'],
  ["{ author: ['*[bot]', ana] }", { author: PERSON }, 'is unknown'],
  ["{ author: 'renovate[bot]' }", { author: BOT }, 'is unknown'],
  ['{ author: ana }', { author: BOT }, 'fails'],
  ["{ author: [bo, '@ANA'] }", {}, 'holds'],
  ['{ author: app/renovate }', { author: 'renovate[bot]' }, 'holds'],

  ['{ createdAfter: 2026-06-01 }', {}, 'holds'],
  ["{ createdAfter: '2026-06-01' }", { createdAt: '2026-05-31T23:59:59Z' }, 'fails'],
  ['{ createdAfter: 2026/6/1 }', { createdAt: '2026-05-31T23:00:00-02:00' }, 'holds'],
  ['{ createdAfter: !!timestamp 2026-06-02 }', {}, 'fails'],
  ['{ createdAfter: 2026-06-01T02:00:00+02:00 }', {}, 'holds'],
  ['{ createdAfter: 2026-06-01 00:01 }', {}, 'fails'],
  ['{ createdAfter: 2026-06-01 }', { createdAt: undefined }, 'is unknown'],
  ['{ createdAfter: 2026-06-01 }', { createdAt: '07/01/2026' }, 'is unknown'],

  ["{ title: { notPattern: '(?i)wip' } }", { title: '[WIP] Cart' }, 'fails'],
  ['{ title: { notPattern: wip } }', { title: '[WIP] Cart' }, 'holds'],
  ["{ body: { notPattern: '^TODO$' } }", { body: 'a\r\nTODO\r\nb' }, 'fails'],
  ["{ body: { notPattern: '(?im)^todo$' } }", { body: 'a\nTODO\nb' }, 'fails'],
  ["{ body: { pattern: '(?s)Steps.*Result' } }", { body: 'Steps\nResult' }, 'holds'],
  ['{ body: { notPattern: TODO } }', { body: undefined }, 'is unknown'],

  ['{ field: { Severity: Sev1 } }', { body: '\uFEFF### SEVERITY:\r\n\r\n`sev1`\r\n\r\nFiled by a script.' }, 'holds'],
  ['{ field: { Severity: Sev1 } }', severity('Sev10'), 'fails'],
  ['{ field: { Severity: Sev1 } }', severity('Sev2\nIt was Sev1'), 'fails'],
  ['{ field: { Severity: Sev1 } }', { body: '```\n### Severity\n\nSev1\n```' }, 'fails'],
  ['{ field: { Severity: Sev1 } }', severity('```text\nSev1\n```'), 'holds'],
  ['{ field: { Severity: Sev1 } }', { body: undefined }, 'is unknown'],
  ['{ field: { Severity: [Sev0, Sev1] } }', severity('Sev3, Sev1'), 'holds'],
  ["{ field: { Severity: 'Bad, very' } }", severity('Slow, Bad, very, Odd'), 'holds'],
  ["{ field: { Severity: 'Sev1 *' } }", severity('Sev1 - outage'), 'holds'],
  ["{ field: { Severity: 'Sev1 *' } }", severity('Sev10 - typo'), 'fails'],
  ['{ field: { Severity: Sev1 } }', severity('- [ ] Sev0\n- [X] Sev1'), 'holds'],
  ['{ field: { Severity: Sev1 } }', severity('- [x] Sev0\n- [ ] Sev1'), 'fails'],
  ['{ field: { Severity: Sev1 } }', severity('- Sev0\n- Sev1'), 'holds'],
  ['{ field: { Severity: 1 } }', severity('1'), 'holds'],
  ['{ field: { Severity: 1.10 } }', severity('1.10'), 'holds'],
  ['{ field: { Severity: [1.10, true] } }', severity('1.1'), 'fails'],
  ['{ field: { Severity: true } }', severity('Low'), 'holds'],
  ['{ field: { Severity: true } }', severity('_No response_'), 'fails'],
  ['{ field: { Severity: true } }', severity('- [ ] Sev1'), 'fails'],
  ['{ field: { Severity: true } }', severity('None'), 'is unknown'],
  ['{ field: { Severity: false } }', {}, 'holds'],
  ['{ field: { Severity: true, Notes: Sev2 } }', severity('Low'), 'fails'],

  [PLACED, {}, 'fails'],
  [PLACED, { hasParent: undefined, milestone: 'v1' }, 'holds'],
  [PLACED, { hasParent: undefined }, 'is unknown'],
  ['{ anyOf: [{ parent: true, milestone: true }, { assignee: true }] }', { hasParent: undefined }, 'fails'],
  [`{ anyOf: [{ assignee: true }, ${PLACED}] }`, { body: 'Parent: #1' }, 'holds'],
  [`{ anyOf: [{ assignee: true }, ${PLACED}] }`, { milestone: undefined }, 'is unknown'],
  ['{ anyOf: [{ anyOf: [{ template: task.md }] }] }', {}, 'fails'],
  ['{ anyOf: [{ anyOf: [{ template: task.md }] }] }', { body: '## Goal\nSpeed' }, 'holds'],
])('%s on %j %s, in when, unless and require', async (conditions, issue, result) => {
  const fired = [];
  for (const clause of ['when', 'unless', 'require'])
    if ((await check(conditions, issue, clause)).length > 0) fired.push(clause);
  expect(fired).toEqual({ holds: ['when'], fails: ['unless', 'require'], 'is unknown': [] }[result]);
});

it.each([
  ['{ author: [bo, cy] }', 'The issue must be opened by one of "bo", "cy", not "ana".'],
  ['{ createdAfter: 2026-07-01 }', 'The issue must have been opened on or after 2026-07-01.'],
  ["{ title: { notPattern: '(?i)TITLE' } }", 'The title must not match /(?i)TITLE/.'],
  ['{ field: { Severity: Sev1 } }', 'The section "Severity" needs the answer "Sev1", not "Low".'],
  ['{ field: { Area: true } }', 'The body needs a section headed "Area", with an answer.'],
  [
    '{ anyOf: [{ type: true }, { milestone: true }] }',
    'Any one of these is enough: (1) The issue needs a type. (2) The issue needs a milestone.',
  ],
  [
    '{ anyOf: [{ type: true, milestone: true, assignee: true }, { labels: { anyOf: epic } }] }',
    'Any one of these is enough: (1) The issue needs an assignee. The issue needs a milestone. And 1 more. ' +
      '(2) The issue needs the label "epic".',
  ],
])('says what %s lacks', async (conditions, problem) => {
  expect(await check(conditions, severity('Low'))).toMatchObject([{ problem }]);
});

it.each([
  ['{ anyOf: [{ type: Bug }, { milestone: v1 }] }', undefined],
  ['{ anyOf: [{ author: bo }, { type: Bug, milestone: v1 }] }', undefined],
  ['{ anyOf: [{ author: bo, type: Bug }, { milestone: v1 }] }', { field: 'milestone', set: 'v1' }],
  ["{ title: { pattern: '^[A-Z]', notPattern: '^Draft' } }", undefined],
])('fixes %s only if one change is sure to do', async (conditions, fix) => {
  expect((await check(conditions, { title: 'draft' })).map((finding) => finding.fix)).toEqual([fix]);
});

it('blames an edit for alternatives only if it breaks the last one that held', async () => {
  const rules = await rulesOf(fileOf('{ anyOf: [{ milestone: v1 }, { title: { maxLength: 3 } }] }'));
  expect(newFindings(rules, ISSUE, { ...ISSUE, title: 'Longer still', milestone: 'v2' })).toEqual([]);
  expect(newFindings(rules, { ...ISSUE, milestone: 'v1' }, ISSUE)).toHaveLength(1);
});

it('turns a runaway notPattern among alternatives into a warning', async () => {
  const conditions = "{ anyOf: [{ title: { notPattern: '^(a+)+$' } }, { parent: true }] }";
  expect(await check(conditions, { title: `${'a'.repeat(60)}!` })).toMatchObject([
    { severity: 'warning', problem: expect.stringContaining('Time ran out') },
  ]);
});

const nested = (depth: number): string => `${'{ anyOf: ['.repeat(depth)}{ parent: true }${'] }'.repeat(depth)}`;

it('reads alternatives that are nested five deep', async () => {
  expect(await check(nested(5), {})).toHaveLength(1);
});

it.each([
  [nested(6), 'more than 5 deep'],
  [`&a { anyOf: [${'*a, '.repeat(9)}] }`, 'more than 5 deep|aliases'],
  ['{ anyOf: [] }', 'a list of conditions'],
  ['{ anyOf: { parent: true } }', 'a list of conditions'],
  ['{ anyOf: [bug] }', 'Each of "anyOf" must be a mapping'],
  ['{ anyOf: [{ milstone: true }] }', '^3:26 .*Did you mean "milestone"'],
  ['{ anyOf: [{ title: { notpattern: a } }] }', 'Did you mean "notPattern"'],
  ['{ anyOf: [{ template: gone.yml }] }', '^3:26 There is no template'],
  ["{ body: { notPattern: '(' } }", 'valid regular expression'],
  ["{ body: { notPattern: '' } }", 'matches every text'],
  ['{ author: true }', 'a login'],
  ["{ author: '@acme/core' }", 'A team'],
  ["{ author: 'ana, bo' }", 'a list of logins'],
  ['{ field: Severity }', 'such as { Severity: Sev1 }'],
  ['{ field: {} }', 'such as { Severity: Sev1 }'],
  ['{ field: { Severity: } }', '"Severity" must be true, false, an answer'],
  ['{ field: { Severity: [] } }', '"Severity" must be true, false, an answer'],
  ...['01/06/2026', '2026-02-30', '2026-13-01', '20260601', '2026-06', 'June 1', '2026-06-01T25:00'].map((date) => [
    `{ createdAfter: ${date} }`,
    'such as 2026-06-01',
  ]),
])('refuses %s and names the fix', async (conditions, message) => {
  await expect(rulesOf(fileOf(conditions))).rejects.toThrow(new RegExp(message));
});

it.each([
  ["{ author: ['*[bot]', app/renovate, '@ana'] }", true],
  ["{ author: '@acme/core' }", false],
  ["{ author: ['ana, bo'] }", false],
  ['{ createdAfter: 2026/6/1 }', true],
  ['{ createdAfter: 2026-06-01T09:00:00+02:00 }', true],
  ['{ createdAfter: 01/06/2026 }', false],
  ['{ anyOf: [{ field: { Version: [1, two] } }, { body: { notPattern: TODO } }] }', true],
  ['{ anyOf: [{ createdAfter: yesterday }] }', false],
])('has a JSON Schema that agrees with the compiler on %s', async (conditions, isValid) => {
  const schema = z.fromJSONSchema((await rulesJsonSchema()) as z.core.JSONSchema.JSONSchema);
  expect(schema.safeParse(parse(fileOf(conditions))).success).toBe(isValid);
  expect('rules' in (await compileRules(fileOf(conditions), read))).toBe(isValid);
});
