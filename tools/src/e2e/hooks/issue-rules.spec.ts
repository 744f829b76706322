import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { closeScenes, startScene } from '@issueops/scene';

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

afterEach(closeScenes);

async function start(rules: string | null = RULES) {
  const scene = await startScene();
  const { repo } = scene;
  if (rules) repo.write(FILE, rules);
  const hook = (command: string, fields = {}) => repo.hook('PreToolUse', { tool_input: { command }, ...fields });
  return { ...scene, hook };
}

it('asks about a secret without a rules file or a repository, and does not repeat it', async () => {
  const { hook, repo, sandbox } = await start(null);
  repo.write('body.md', `Try it with ${TOKEN}`);
  for (const result of [
    await hook('gh issue create -t Login -F body.md'),
    await hook('npm test; gh pr create --new -t Login -F body.md'),
    await hook(`gh issue close 1 -c ${TOKEN}`),
    await hook(`gh pr merge 1 -b ${TOKEN}`),
    await hook(`gh issue edit 1 -b "$(date) ${TOKEN}"`, { cwd: sandbox.root }),
  ]) {
    expect(result.output?.hookSpecificOutput).toMatchObject({
      permissionDecision: 'ask',
      permissionDecisionReason: expect.stringContaining('GitHub token'),
    });
    expect(result.stdout).not.toContain(TOKEN);
  }
});

it('warns once of a broken rules file, and blocks nothing', async () => {
  const { hook } = await start(RULES.replace('oneOf', 'oneof_'));
  expect((await hook(CREATE)).output).toEqual({
    systemMessage: expect.stringMatching(/issue-rules\.yaml:4:\d+: .*oneOf/),
  });
  expect(await hook(CREATE)).toMatchObject({ code: 0, stdout: '' });
});

it('comes to an end on a runaway pattern, a 10 MB command and a body file that is a pipe', async () => {
  const { hook, repo } = await start(
    'version: 1\nrules:\n  - id: slow\n    require: { title: { pattern: "^(a+)+$" } }\n',
  );
  execFileSync('/usr/bin/mkfifo', [join(repo.path, 'pipe')], { env: repo.env });
  for (const command of [
    `gh issue create -t ${'a'.repeat(60)}! -b x`,
    `gh issue create -t a -b '${'x '.repeat(5_000_000)}'`,
    'gh issue create -t a -F pipe',
  ]) {
    const { code, output } = await hook(command);
    expect([code, output?.hookSpecificOutput?.permissionDecision]).toEqual([0, undefined]);
  }
});
