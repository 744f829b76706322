import { checkIssue, compileRules } from '../index';

const field = (type: string, attributes: object, required = true): object => ({
  type,
  attributes,
  validations: { required },
});
const FORM = JSON.stringify({
  body: [
    field('textarea', { label: 'Steps', placeholder: 'Open the cart', value: '## Before\n\n## After' }),
    field('textarea', { label: 'Notes' }, false),
    field('input', { label: 'Version', placeholder: '1.2', value: 'latest' }),
    field('textarea', { label: 'Log', render: 'shell', value: '# Paste it here\n<!-- all of it -->' }),
    field('dropdown', { label: 'API', options: [1, 2.5] }),
  ],
});
const FILLED = { Steps: 'Pay', Notes: '_No response_', Version: '3', Log: '```shell\nok\n```', API: '2.5' };
const submit = (changes: object): string =>
  Object.entries({ ...FILLED, ...changes })
    .flatMap(([label, answer]) => (answer ? `### ${label}\n\n${answer}` : []))
    .join('\n\n');

async function problems(body: string, condition = 'template: bug.yml', template = FORM): Promise<string[]> {
  const compiled = await compileRules(`rules: [{ id: form, require: { ${condition} } }]`, () => template);
  if (!('rules' in compiled)) throw new Error(JSON.stringify(compiled));
  const none = { known: [], complete: true };
  const issue = { title: '', body, labels: none, assignees: none, milestone: null, type: null, hasParent: false };
  return checkIssue(compiled.rules, issue).map(({ problem }) => problem);
}

describe.each([
  { Steps: 'Open the cart', Version: '1.2' },
  { Version: 'latest', API: '1' },
  { Steps: '# shopctl restart' },
  { Steps: '# shopctl restart', Notes: undefined },
  { Steps: '### First' },
  { Steps: 'It broke\n---' },
  { Steps: '## Version\n\n## Log' },
  { Steps: '### API\n\nSlow' },
  { Steps: '```\nError: no cart' },
  { Steps: '~~~\n# Version', Notes: '```js\nx' },
  { Steps: '```\nError', Notes: '```\na\n```' },
  { Steps: '```\nError', Log: '```\nAnother' },
  { Steps: 'Pay\n<!-- left open' },
  { Log: '```shell\n```js\nx\n```\n```' },
])('a form submitted with %j', (answers) => {
  it('passes, with either line ending', async () => {
    expect(await problems(submit(answers))).toEqual([]);
    expect(await problems(submit(answers).replaceAll('\n', '\r\n'))).toEqual([]);
  });

  it('still has its empty field reported', async () => {
    expect(await problems(submit({ ...answers, Version: '_No response_' }))).toEqual([
      'The section "Version" (bug.yml) is empty.',
    ]);
  });
});

it.each([
  [{ Steps: '## Before\n\n## After' }, 'own text'],
  [{ Log: '```shell\n# Paste it here\n<!-- all of it -->\n```' }, 'own text'],
  [{ Steps: '_No response_\n\n### An old field\n\nText' }, 'is empty'],
  [{ Notes: '```\n\n### Version\n\n3\n```\nQuoted.', Version: undefined }, 'needs a section'],
  [{ Notes: '````md\n\n### Version\n\n```\n3\n````', Version: undefined }, 'needs a section'],
  [{ Notes: '~~~md\n```\n\n### Version\n\n3\n```\n~~~', Version: undefined }, 'needs a section'],
  [{ Notes: '<!--\n\n### Version\n\n3\n-->', Version: undefined }, 'needs a section'],
])('reports %j', async (answers, problem) => {
  expect(await problems(submit(answers))).toEqual([expect.stringContaining(problem)]);
});

it.each(['# shopctl restart', '```\nError'])('finds the sections of a form with the answer %j', async (Steps) => {
  expect(await problems(submit({ Steps }), 'sections: [Steps, Version]')).toEqual([]);
});

it.each(['2.0', '1.10', '1.1'])('takes %s for an option that the form wrote as a number', async (answer) => {
  const form = 'body: [{ type: dropdown, attributes: { label: API, options: [2.0, 1.10] } }]';
  expect(await problems(`### API\n\n${answer}`, 'template: bug.yml', form)).toEqual([]);
});

it('names a box by its words, which are enough to tick it', async () => {
  const options = [{ label: `I read [the guide](https://example.com/${'a'.repeat(99)}) first`, required: true }];
  const form = JSON.stringify({ body: [field('checkboxes', { label: 'Checks', options })] });
  expect(await problems('', 'template: bug.yml', form)).toEqual([expect.stringContaining('"I read the guide first"')]);
  expect(await problems('### Checks\n\n- [x] I read the guide first', 'template: bug.yml', form)).toEqual([]);
});

describe('a Markdown template', () => {
  const check = (body: string, template: string) => problems(body, 'template: bug.md', template);

  it.each([
    '## Pictures\nIf applicable, add some.',
    '## Pictures\n<!--\n  Optional: add some.\n-->',
    '## Pictures <!-- optional -->',
    '## Extras (optional)\n### Pictures\n### Links',
  ])('does not require %j', async (section) => {
    const template = `${section}\n## Goal\nSay why, with optional links.`;
    expect(await check('## Goal\nSpeed.', template)).toEqual([]);
    expect(await check('', template)).toEqual([expect.stringContaining('"Goal"')]);
  });

  it.each(['**Version:**', '### Version:'])('takes an answer on the line of %j', async (heading) => {
    expect(await check(`${heading} 1.2`, heading)).toEqual([]);
    expect(await check(`${heading} <!-- Which? -->`, heading)).toEqual([expect.stringContaining('is empty')]);
  });
});
