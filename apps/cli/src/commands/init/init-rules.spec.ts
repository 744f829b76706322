import { at, closeScenes, startScene } from '@issueops/scene';
import { loadRules } from '@issueops/issue-lint';
import { initRules } from './init-rules';

afterEach(closeScenes);

const BODY = 'body: [{ type: input, attributes: { label: Version }, validations: { required: true } }]';

it('drafts a rule for each template, or says why not', async () => {
  const { repo } = await startScene();
  const files = {
    'bare.yml': BODY,
    'broken.yml': 'body: [',
    'bug.yml': `labels: [bug]\n${BODY}`,
    'config.yml': 'blank_issues_enabled: false',
    'crash.yml': `labels: [bug, crash]\n${BODY}`,
    'idea.yml': `title: '[Idea] (fill in)'\n${BODY}`,
    'notes.txt': '',
    'question.md': '---\nlabels: question\n---\nAsk away.',
  };
  for (const [name, text] of Object.entries(files)) repo.write(`.github/ISSUE_TEMPLATE/${name}`, text);

  const { remarks } = await initRules(at(repo), { workflows: [] });
  expect(remarks).toEqual(
    [
      /broken.yml.*cannot be read: line 1/,
      /bare.yml.*sets no labels/,
      /bug.yml.*"crash.yml" sets its labels too/,
      /question.md.*no required field/,
      /notes.txt.*Only ordinary/,
    ].map((remark) => expect.stringMatching(remark)),
  );
  expect(await loadRules(repo.path)).toMatchObject({
    rules: {
      rules: [
        { id: 'crash-form', when: { labels: { allOf: ['bug', 'crash'] } } },
        { id: 'idea-form', when: { title: { pattern: '(?i)^\\[idea\\]' } } },
        { id: 'short-title' },
      ],
    },
  });
});
