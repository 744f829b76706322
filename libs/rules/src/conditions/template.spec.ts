import { checkIssue, compileRules } from '../index';

const FORM = `
body:
  - { type: markdown, attributes: { value: Thank you. } }
  - type: textarea
    attributes: { label: What broke?, placeholder: Tell us, value: "Before:\\nAfter:" }
    validations: { required: true }
  - { type: textarea, attributes: { label: Log, render: shell }, validations: { required: true } }
  - { type: input, attributes: { label: Contact } }
  - type: checkboxes
    attributes:
      label: Checks
      options: [{ label: "I read the [guide](https://example.com/g)", required: true }, { label: I can help }]
  - type: dropdown
    attributes: { label: Where, multiple: true, options: ["Phone, small", Desktop, 11] }
    validations: { required: true }
`;
const FILLED = {
  'What broke?': '## At start\nThe window',
  Log: '```shell\n### Where\n```',
  Contact: '_No response_',
  Checks: '- [X] I read the guide\n- [ ] I can help',
  Where: 'Desktop, Phone, small, 11\n\nParent: #3',
};
const write = (fields: object): string =>
  Object.entries(fields)
    .flatMap(([label, value]) => (value === undefined ? [] : `### ${label}\n\n${value}\n`))
    .join('\n');

async function problems(body: string, name = 'bug.yml', template = FORM): Promise<string[]> {
  const compiled = await compileRules(`rules: [{ id: form, require: { template: ${name} } }]`, () => template);
  if (!('rules' in compiled)) throw new Error(JSON.stringify(compiled));
  // As the hook's cache holds them.
  const cached = JSON.parse(JSON.stringify(compiled.rules)) as typeof compiled.rules;
  const none = { known: [], complete: true };
  const issue = { title: '', body, labels: none, assignees: none, milestone: null, type: null, hasParent: false };
  return checkIssue(cached, issue).map(({ problem }) => problem);
}

it('passes a filled form, in any letter case, heading level and line ending', async () => {
  expect(await problems(write(FILLED))).toEqual([]);
  expect(await problems(write(FILLED).toUpperCase().replaceAll('### ', '# ').replaceAll('\n', '\r\n'))).toEqual([]);
  expect(await problems(write({ ...FILLED, Contact: undefined, 'What broke?': '#### Log\nNone' }))).toEqual([]);
});

it.each([
  ['What broke?', undefined, 'needs a section'],
  ['What broke?', '_No response_', 'is empty'],
  ['What broke?', 'Before:\n\nAfter: ', 'own text'],
  ['Log', '```shell\n\n```', 'is empty'],
  ['Checks', '- [ ] I read the guide\n- [x] I can help', 'ticked box'],
  ['Where', 'None', 'is empty'],
  ['Where', 'Desktop, Phone', 'not an option'],
])('names the field %j when it holds %j', async (label, value, problem) => {
  const found = await problems(write({ ...FILLED, [label]: value }));
  expect(found).toEqual([expect.stringContaining(problem)]);
  expect(found[0]).toContain(label);
});

it.each([
  '\uFEFF---\r\nname: Task\r\n---\r\n# Task\r\n## Goal\r\nSay why.\r\n## Links (optional)\r\n',
  '**Goal**\nSay why.\n\n**Links, if any**\n<!-- Paste them. -->',
])('requires the sections of the Markdown template %j', async (template) => {
  expect(await problems('## Goal\nSpeed.', 'task.md', template)).toEqual([]);
  expect(await problems('**Goal**\nSay why.', 'task.md', template)).toEqual([expect.stringContaining('own text')]);
});
