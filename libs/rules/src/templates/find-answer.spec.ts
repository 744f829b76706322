import { checkIssue, compileRules } from '../index';

const FORMS: Record<string, string> = {
  'ask.yml': 'body: [{ type: input, attributes: { label: Again } }, { type: input, attributes: { label: Topic } }]',
  'broken.yml': 'body: [',
  'bug.yml': `body:
  - { type: textarea, attributes: { label: Steps, value: 'First, then' } }
  - { type: dropdown, attributes: { label: Again, options: ['Yes', 'Yes, sometimes'] } }
  - { type: dropdown, attributes: { label: Where, multiple: true, options: [Web, 'Web, logged out', App, None] } }
  - { type: checkboxes, attributes: { label: Help, options: [{ label: 'Yes' }, { label: 'Yes, later' }] } }`,
};
const FILLED = { Steps: 'Pay', Again: 'Yes', Where: 'App', Help: '- [ ] Yes\n- [ ] Yes, later' };
const submit = (changes: object): string =>
  Object.entries({ ...FILLED, ...changes })
    .map(([label, answer]) => `### ${label}\n\n${answer}`)
    .join('\n\n');

it.each<[string, string, boolean]>([
  ['Again: Yes', submit({}), true],
  ['Again: Yes', submit({ Again: 'Yes, sometimes' }), false],
  ["Again: 'Yes, sometimes'", submit({ Again: 'Yes, sometimes' }), true],
  ['Again: Yes', '### Again\n\nNo, Yes\n\n### Topic\n\nTax', true],
  ['Again: Yes', submit({ Steps: '## Again\n\nNo' }), true],
  ['Again: Yes', 'It broke.\n\n**Again:** Yes\n**Where:** App', true],
  ['Again: true', submit({ Again: 'None' }), false],
  ['Where: true', submit({ Where: 'None' }), true],
  ['Where: Web', submit({ Where: 'App, Web' }), true],
  ['Where: Web', submit({ Where: 'Web, logged out, App' }), false],
  ["Where: 'Web, *'", submit({ Where: 'App, Web, logged out' }), true],
  ['Help: Yes', submit({ Help: '- [ ] Yes\n- [x] Yes, later' }), false],
  ['Help: true', submit({}), false],
  ['Steps: true', submit({ Steps: 'None' }), true],
  ['Steps: true', submit({ Steps: '- [ ] Pay\n- [ ] Wait' }), true],
  ['Steps: true', submit({ Steps: '## Summary\n\nIt broke.' }), true],
  ['Steps: true', submit({ Steps: 'First, then' }), false],
  ['Steps: true', submit({ Steps: '_No response_' }), false],
])('reads the form to tell whether { %s } holds for %j: %s', async (wanted, body, holds) => {
  const rules = `rules:
  - { id: holds, when: { field: { ${wanted} } }, require: { parent: true } }
  - { id: fails, require: { field: { ${wanted} } } }`;
  const compiled = await compileRules(rules, (name) => FORMS[name] ?? null, Object.keys(FORMS));
  if (!('rules' in compiled)) throw new Error(JSON.stringify(compiled));
  const none = { known: [], complete: true };
  const issue = { title: '', body, labels: none, assignees: none, milestone: null, type: null, hasParent: false };
  expect(checkIssue(compiled.rules, issue).map(({ rule }) => rule)).toEqual([holds ? 'holds' : 'fails']);
});
