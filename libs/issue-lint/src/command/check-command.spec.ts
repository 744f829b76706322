import { closeScenes, startScene } from '@issueops/scene';
import { findProject } from '@issueops/workspace';
import { checkCommand } from './check-command';

const FILE = '.claude-issueops/issue-rules.yaml';
const RULES = `version: 1
rules:
  - id: kind
    require: { labels: { oneOf: [bug, enhancement] } }
  - id: triaged
    when: { labels: { anyOf: [bug] } }
    require: { labels: { allOf: [triage] } }
  - id: has-parent
    severity: warning
    when: { labels: { anyOf: [task] } }
    require: { parent: true }
`;
const CREATE = 'gh issue create -t "Cart is slow" -b "It takes 4 s."';
const TOKEN = ['ghp', 'a1B2'.repeat(9)].join('_');
const SILENT = { question: null, context: null };

afterEach(closeScenes);

async function start(rules = RULES) {
  const scene = await startScene();
  const { repo } = scene;
  repo.write(FILE, rules);
  const check = (command: string, env = {}) =>
    checkCommand(findProject(repo.path, repo.env), command, repo.path, { ...repo.env, ...env });
  return { ...scene, check };
}

it('gives the options for a choice, a corrected command for what is mechanical, and only context for a warning', async () => {
  const { check } = await start();
  expect((await check(CREATE)).question).toMatch(/kind: The issue needs one of the labels "bug", "enhancement"\.$/);
  const corrected = (await check(`${CREATE} -l bug && ${CREATE} -l bug`)).question!.split('Corrected command:\n')[1]!;
  expect(await check(corrected)).toEqual(SILENT);
  expect(await check(`${CREATE} -l enhancement,task`)).toEqual({
    question: null,
    context: expect.stringContaining('has-parent'),
  });
});

it('checks only issues of this repository', async () => {
  const { check, sandbox } = await start();
  const other = sandbox.repo({ name: 'other', remote: 'https://github.com/acme/other.git' });
  for (const command of [
    `${CREATE} -R acme/other`,
    `GH_REPO=acme/other ${CREATE}`,
    `cd '${other.path}' && ${CREATE}`,
    `${CREATE} -R "$(pick)"`,
  ])
    expect(await check(command)).toEqual(SILENT);
  expect((await check(`${CREATE} -R ACME/Shop`)).question).toContain('kind');
});

it('follows a cd to the top of whichever checkout the command is in', async () => {
  const { check, repo, sandbox } = await start();
  const other = sandbox.repo({ name: 'other', remote: 'https://github.com/acme/other.git' });
  repo.write('body.md', 'The outer one.');
  repo.write('api/body.md', TOKEN);
  const toTop = 'cd "$(git rev-parse --show-toplevel)"';
  const { question } = await check(`cd api && ${toTop} && gh issue create -t Slow -F body.md`);
  expect(question).toMatch(/^This breaks .*\n- kind/);
  expect(await check(`cd '${other.path}' && ${toTop} && ${CREATE}`)).toEqual(SILENT);
  expect(await check(`cd /no/such/folder; ${toTop} && ${CREATE}`)).toEqual(SILENT);
});

it('judges what an edit spells out, though its issue is an unquoted variable', async () => {
  const { check } = await start();
  expect((await check('gh issue edit $n --add-label bug,enhancement')).question).toContain('kind');
  expect(await check('gh issue edit $n --add-label bug')).toEqual(SILENT);
  expect(await check('gh issue edit $n --add-label bug,enhancement $more')).toEqual(SILENT);
});

it('applies an edit to the fetched issue, and reports only what it breaks', async () => {
  const { check, github } = await start();
  github.addIssue({ number: 7, title: 'Slow', labels: ['enhancement'] });
  expect(await check('gh issue edit 132 --title "Still unlabelled"')).toEqual(SILENT);
  expect((await check('gh issue edit 7 --remove-label enhancement')).question).toContain('kind');
  expect(await check('gh issue edit 7 --remove-label enhancement; gh issue edit 7 --add-label bug,triage')).toEqual(
    SILENT,
  );
  github.fail({ fault: 'stall' });
  expect(await check('gh issue edit 7 --remove-label enhancement')).toEqual(SILENT);
});

it('leaves out what a later part of the command may fix on the new issue', async () => {
  const { check } = await start();
  expect(await check(`url=$(${CREATE}) && gh issue edit "$url" --add-label enhancement`)).toEqual(SILENT);
  expect((await check(`url=$(${CREATE}) && gh issue edit "$url" -m v1`)).question).toContain('kind');
  expect((await check(`${CREATE} && gh issue edit 132 --add-label enhancement`)).question).toContain('kind');
  const link = 'gh api repos/acme/shop/issues/120/sub_issues -F sub_issue_id="$id"';
  expect(await check(`${CREATE} -l enhancement,task && ${link}`)).toEqual(SILENT);
  expect((await check(`${link}; ${CREATE} -l enhancement,task`)).context).toContain('has-parent');
});

it('checks neither a pull request nor the state issue', async () => {
  const { check, github } = await start();
  github.addPullRequest({ number: 7, head: 'fix' });
  github.addIssue({ number: 8, labels: ['issueops:state'] });
  expect(await check('gh issue edit 7 8 --add-label bug,enhancement')).toEqual(SILENT);
});

it('corrects an edit of several issues only with what all of them need', async () => {
  const { check, github } = await start(RULES.replace('when:', 'unless: { labels: { anyOf: [epic] } }\n    when:'));
  github.addIssue({ number: 7, labels: ['epic'] });
  expect((await check('gh issue edit 120 132 --add-label bug')).question).toMatch(/ --add-label triage$/);
  expect((await check('gh issue edit 7 132 --add-label bug')).question).toMatch(/^[^\n]*\n- triaged \(#132\)[^\n]*$/);
});

it('fetches 20 issues for one command, and judges the rest by what the edit says', async () => {
  const { check, github } = await start();
  const numbers = Array.from({ length: 21 }, (_, at) => at + 1);
  for (const number of numbers) github.addIssue({ number, labels: ['enhancement'] });
  const { question } = await check(`gh issue edit ${numbers.join(' ')} --remove-label enhancement`);
  expect(question).toMatch(/\(#12\).*\n- and 8 more findings$/);
  expect(github.requests).toHaveLength(20);
});

it('says so when the corrected command is only the gh call', async () => {
  const { check } = await start();
  const { question } = await check(`git push && bash -c '${CREATE} -l bug'`);
  expect(question).toMatch(/only the gh call.*\nCorrected command:\ngh issue create /);
  expect((await check(`git push && ${CREATE} -l bug`)).question).not.toContain('only the gh call');
});

it("names a dropdown's options", async () => {
  const { check, repo } = await start('rules: [{ id: form, require: { template: bug.yml } }]');
  repo.write(
    '.github/ISSUE_TEMPLATE/bug.yml',
    'body: [{ type: dropdown, attributes: { label: Where, options: [Phone, Desktop] } }]',
  );
  expect((await check('gh issue create -t Slow -b "### Where\nTablet"')).question).toContain('"Phone", "Desktop"');
});

it('follows an edit of the rules, though they are cached', async () => {
  const { check, repo } = await start();
  expect(await check(`${CREATE} -l enhancement`)).toEqual(SILENT);
  repo.write(FILE, `\uFEFF${RULES.replace('enhancement', 'feature').replaceAll('\n', '\r\n')}`);
  expect((await check(`${CREATE} -l enhancement`)).question).toContain('feature');
});

it('never blocks a command for a rule when set to warn', async () => {
  const { check, repo } = await start();
  repo.settings({ rules: { onViolation: 'warn' } });
  expect(await check(CREATE)).toEqual({ question: null, context: expect.stringContaining('kind') });
});

it.each([
  `${CREATE} --new -l bug`,
  `${CREATE} -l bug --new`,
  `${CREATE} --new value -l bug`,
  `${CREATE} --new "$value" -l bug`,
  `${CREATE} --new=value -lbug`,
  `${CREATE} -x value -yz -l bug`,
  `${CREATE} -xl bug`,
  `${CREATE} --new -high -l bug`,
  'gh --new issue --other value create --new --title=Slow -b B -l bug',
  'gh issue create --fill -l bug',
  'gh issue edit --new 132 --add-label bug',
  'gh issue edit 132 --new 7 --add-label bug',
  'gh issue edit --new value 132 --add-label bug',
])('checks and corrects %s, though a flag is unknown', async (command) => {
  const { check } = await start();
  const corrected = (await check(command)).question!.split('Corrected command:\n')[1]!;
  expect(corrected).toBe(`${command} --${command.includes('edit') ? 'add-' : ''}label triage`);
  expect(await check(corrected)).toEqual(SILENT);
});

it('does not judge what an unknown flag may swallow or set', async () => {
  const { check } = await start();
  for (const flags of ['--new --label=bug', '-xlbug', '--labels-from list.txt', '--new $more', '--new -w'])
    expect([flags, await check(`${CREATE} ${flags}`)]).toEqual([flags, SILENT]);
});

it('offers no correction that would lose an unknown flag', async () => {
  const { check } = await start('rules: [{ id: ready, require: { labels: { noneOf: [wip] } } }]');
  for (const command of [`${CREATE} -xl wip`, `bash -c '${CREATE} --new -l wip'`])
    expect((await check(command)).question).toMatch(/^This breaks .*\n- ready[^\n]*$/);
});

it('holds neither a pull request nor a comment to the rules', async () => {
  const { check } = await start();
  expect(await check('gh pr create -t Slow -b B -l bug; gh issue comment 132 -b B')).toEqual(SILENT);
});
