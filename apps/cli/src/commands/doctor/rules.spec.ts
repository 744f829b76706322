import type { EnvChanges } from '@issueops/rig';
import { closeScenes, startScene } from '@issueops/scene';
import { diagnose } from './diagnose';

afterEach(closeScenes);

const FORM = `
body:
  - { type: dropdown, attributes: { label: 'Severity?', options: [Sev1, Sev2] } }
  - { type: checkboxes, attributes: { label: Area, options: [{ label: Cart }, { label: Search }] } }
  - { type: input, attributes: { label: Version } }
`;

async function start(clauses: string) {
  const { github, repo } = await startScene();
  github.labels.push(...Array.from({ length: 100 }, (_, at) => `area-${at}`), 'Security', 'type: bug');
  github.milestones.push({ title: 'Spring', state: 'closed' });
  github.issueTypes = [
    { name: 'Feature', is_enabled: true },
    { name: 'Epic', is_enabled: false },
  ];
  repo.write('.github/ISSUE_TEMPLATE/bug.yml', FORM);
  repo.write('.claude-issueops/issue-rules.yaml', `rules: [{ id: a, ${clauses} }]`);
  const said = async (env: EnvChanges = {}): Promise<string[]> =>
    (await diagnose(repo.path, { ...repo.env, ...env }))
      .filter(({ check }) => check === 'rules')
      .map(({ status, detail }) => `${status}: ${detail}`);
  return { github, repo, said };
}

it('says what it checked when every name exists', async () => {
  const { said } = await start(`
    when: { labels: { allOf: [security, 'type:*'] }, field: { severity: 'sev*', Area: Cart, Version: 9 } },
    unless: { author: '*[bot]' }, require: { milestone: spring, type: feature, assignee: '@alice' }`);
  expect(await said()).toEqual([
    "ok: No mistakes in the file's format, and the labels, milestones, issue types, assignees and form fields that it " +
      "names exist. Authors' logins are not checked.",
  ]);
});

it.each([
  ['when: { labels: { anyOf: securty } }, require: { parent: true }', /label "securty".*mean "Security"/],
  ['unless: { labels: { noneOf: [bug] } }, require: { parent: true }', /label "bug".*mean "type: bug"/],
  ["require: { labels: { oneOf: 'tpye:*' } }", /"tpye:\*", which matches no label. Did you mean "type:\*"/],
  ['require: { anyOf: [{ parent: true }, { anyOf: [{ milestone: Sprng }] }] }', /milestone "Sprng".*mean "Spring"/],
  ['require: { type: [Feature, Epic] }', /issue type "Epic".*Choose from "Feature"/],
  ['require: { assignee: alise }', /assignee "alise".*mean "alice"/],
  ['require: { field: { Severty: true } }', /field "Severty".*mean "Severity\?"/],
  ['require: { field: { Severity: [Sev1, Sve2] } }', /answer "Sve2".*mean "Sev2"/],
  ['require: { field: { Area: Serch } }', /answer "Serch".*mean "Search"/],
])('warns of what does not exist in %s', async (clauses, detail) => {
  const { said } = await start(clauses);
  expect(await said()).toEqual([expect.stringMatching(`^warning: The rule "a" names .*${detail.source}`)]);
});

it('checks the fields without a token, and says that the labels were not checked', async () => {
  const { said } = await start('require: { labels: { allOf: securty }, field: { Severty: true } }');
  expect(await said({ GH_TOKEN: undefined })).toEqual([
    expect.stringMatching(/^warning: The labels that the rules name were not checked/),
    expect.stringContaining('"Severty"'),
  ]);
});

it('calls no name missing from a list that it could not read', async () => {
  const { github, said } = await start('require: { labels: { allOf: security }, type: Bug }');
  github.issueTypes = null;
  github.fail({ fault: 403, path: /\/labels/ });
  expect(await said()).toEqual([
    expect.stringMatching(/^warning: The labels .* not checked/),
    expect.stringMatching(/^warning: The issue types .* not checked/),
  ]);
});

it('names a broken form in which a missing field may be', async () => {
  const { repo, said } = await start('require: { field: { Browser: true } }');
  repo.write('.github/ISSUE_TEMPLATE/web.yml', 'body: [');
  expect(await said()).toEqual([expect.stringContaining('"Browser"'), expect.stringContaining('"web.yml"')]);
});
