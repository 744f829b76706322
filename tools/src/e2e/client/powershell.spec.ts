import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeWithPowerShell, installPowerShell, openSession, powershell } from '../../rig';
import { PLUGIN_DIR, WORKSPACE_ROOT } from '../../rig';
import type { PermissionRequest, SessionOptions, Turn } from '../../rig';
import { exampleInput, prepare, record, submit } from './skill-reader';
import { DECISION, DECISION_COMMENT, useStage } from './stage';

const stage = useStage();
const TOKEN = ['ghp', 'a1B2'.repeat(9)].join('_');
const ALLOWED = { args: ['--allowedTools', 'PowerShell'] };

/** One prompt in a session that has only PowerShell to run commands with, and whose user refuses every question. */
async function converse(
  prompt: string,
  turns: Turn[],
  { args = [], pluginDir }: SessionOptions = {},
): Promise<{ asked: PermissionRequest[]; results: string[] }> {
  const { repo, model, sandbox } = stage;
  const before = model.requests.length;
  model.push(...turns);
  const session = openSession(repo, model, {
    pluginDir,
    env: installPowerShell(sandbox),
    args: ['--permission-mode', 'default', '--disallowedTools', 'Bash', ...args],
  });
  await session.send(prompt);
  await session.end();
  await sandbox.settled();
  const requests = model.requests.slice(before + 1).filter(({ kind }) => kind === 'main');
  return { asked: session.permissionRequests, results: requests.map(({ toolResult }) => toolResult) };
}

/** A stand-in for gh. The result reads what it was asked to do. */
function installGh(): () => string {
  const log = stage.repo.write('../gh.log', '');
  const script = `#!/bin/sh\n[ "$1" = auth ] || printf '[%s]' "$@" >> '${log}'\n`;
  writeFileSync(join(stage.sandbox.root, 'bin/gh'), script, { mode: 0o755 });
  return () => readFileSync(log, 'utf8');
}

function copyPlugin(): string {
  const pluginDir = join(stage.sandbox.root, "Zoë's plugins", 'issue ops');
  cpSync(PLUGIN_DIR, pluginDir, { recursive: true });
  symlinkSync(join(WORKSPACE_ROOT, 'node_modules'), join(stage.sandbox.root, 'node_modules'));
  return pluginDir;
}

describeWithPowerShell(describe)("the client's PowerShell tool", () => {
  it('questions a secret however gh is spelled, and lets a clean issue through', async () => {
    const ran = installGh();
    stage.repo.write('body.md', `It fails with ${TOKEN}`);
    const leaks = [
      `gh issue create --title Slow --body "It fails with ${TOKEN}"`,
      `$body = @'\nIt fails with ${TOKEN}\n'@\n$url = gh.exe issue create -t Slow -b $body.Trim()`,
      `& '${stage.sandbox.root}/bin/gh' issue edit 132 --body-file body.md`,
      'Get-Content .\\body.md | GH issue create -t Slow -F -',
      `Invoke-Expression 'gh issue create -t Slow -b ${TOKEN}'`,
    ];

    const { asked } = await converse(
      'File it.',
      [...leaks, 'gh issue create -t Slow -b Very'].map(powershell),
      ALLOWED,
    );

    expect(asked).toMatchObject(
      leaks.map((command) => ({ input: { command }, decision_reason: expect.stringContaining('hold a secret') })),
    );
    expect(ran()).toBe('[issue][create][-t][Slow][-b][Very]');
  }, 120_000);

  it('offers a corrected command that PowerShell runs', async () => {
    const ran = installGh();
    const rules = `rules: [{ id: triage, require: { labels: { allOf: ["won't fix"] } } }]`;
    stage.repo.write('.claude-issueops/issue-rules.yaml', rules);

    const { asked } = await converse('File it.', [powershell("gh issue create `\n  -t 'It''s slow' -b Very")], ALLOWED);
    const corrected = asked[0]!.decision_reason!.split('Corrected command:\n')[1]!;
    await converse('Try that.', [powershell(corrected)], ALLOWED);

    expect(ran()).toBe("[issue][create][-t][It's slow][-b][Very][--label][won't fix]");
  }, 120_000);

  it('closes a session with no permission prompt, keeping quotes, $ and Japanese, and the commit and check', async () => {
    const { repo, model, sandbox, github } = stage;
    const decision = {
      slug: 'quote-everything',
      what: 'Don\'t expand $HOME, $env:PATH or $(date) in `run.ps1`; it’s "text" and ‘so’ is “this”.',
      why: 'ログインはサーバー側で管理する。\u3000See C:\\temp\\new\\ and \\"that\\".\n\n```ps1\n# a comment\n@\'\n\'@\n```',
    };
    repo.write('package.json', '{ "scripts": { "test": "echo 3 passed" } }');
    const session = openSession(repo, model, {
      pluginDir: copyPlugin(),
      env: installPowerShell(sandbox),
      args: ['--permission-mode', 'default'],
      onPermission: () => ({ behavior: 'allow' }),
    });
    const commit = "git add -A; git commit -m @'\nAdd the tests\n\nIt's time.\n'@";
    model.push(powershell('npm test'), powershell(commit), 'Done.');
    await session.send('Add tests.');
    session.permissionRequests.length = 0;

    model.push(prepare, record({ decisions: [decision], handoff: { summary: 'Quoting works.' } }));
    await session.send('/issueops:session-closer');
    await session.end();

    expect(session.permissionRequests).toEqual([]);
    expect((await repo.clone().cli(['show', '132/quote-everything', '--json'])).json()).toMatchObject(decision);
    expect(github.comments(132).at(-1)!.body).toMatch(/^(?=[^]*Add the tests)(?=[^]*npm test)/);
  }, 120_000);

  it('records the same when arguments are passed as Windows PowerShell 5.1 passes them', async () => {
    const input = { decisions: [{ slug: 'quotes', what: 'Say "こんにちは" for $5.' }] };
    const legacy = (command: string): string => `$PSNativeCommandArgumentPassing = 'Legacy'; ${command}`;

    await converse('/issueops:session-closer', [prepare, (request) => submit(request, input, legacy)], ALLOWED);

    expect(stage.github.comments(132)[0]!.body).toContain('Say "こんにちは" for $5.');
  }, 120_000);

  it('runs the other skills with no permission prompt', async () => {
    stage.github.addComment(132, { body: DECISION_COMMENT, author: 'alice' });
    stage.repo.write(
      '.claude-issueops/issue-rules.yaml',
      'rules: [{ id: bug, require: { labels: { anyOf: [bug] } } }]',
    );
    const follow =
      (command: string): Turn =>
      ({ text }) =>
        powershell(new RegExp(`^node .*cli\\.js" ${command} .*`, 'm').exec(text)![0]);

    const rules = await converse('/issueops:rules', [prepare, (request) => submit(request, exampleInput(request))]);
    const recall = await converse('/issueops:recall logins?', [follow('search')]);
    const setup = await converse('/issueops:setup', [follow('setup')]);

    expect([rules, recall, setup].flatMap(({ asked }) => asked)).toEqual([]);
    expect(rules.results[1]).toContain('Checked 2 issues: 1 error');
    expect(recall.results[0]).toContain(DECISION.slug);
    expect(setup.results[0]).toContain('"source": "adrs"');
  }, 120_000);

  it('is told how to spell the issueops command, and gets the fix for an error', async () => {
    const error = 'Error: connect ECONNREFUSED 127.0.0.1:6379';
    stage.github.addIssue({ number: 90, title: 'Storage' });
    stage.github.addComment(132, { body: DECISION_COMMENT, author: 'alice' });
    await stage.repo.cli(['note', 'fix', 'Start Redis first.', '--issue', '90', '--error', error]);
    const show: Turn = ({ text }) =>
      powershell(`${/in place of that word: (.*)/.exec(text)![1]} show ${DECISION.slug}`);

    const { results } = await converse('Go on.', [show, powershell(`throw '${error}'`)], {
      ...ALLOWED,
      pluginDir: copyPlugin(),
    });

    expect(results[0]).toContain(DECISION.why);
    expect(stage.model.requests.map(({ text }) => text.includes('Start Redis first.'))).toEqual([false, false, true]);
  }, 120_000);
});
