import { chmodSync, readFileSync } from 'node:fs';
import { bash, canOpenTerminal, eventually, type ModelRequest, openSession, openTerminal, tool } from '../../rig';
import { useStage } from './stage';

const stage = useStage();
const RULES = `rules:
  - { id: triage, message: Nadia sorts these., require: { labels: { allOf: [needs-triage] }, template: bug.yml } }
`;
const FORM = `body:
  - { type: textarea, attributes: { label: What happened }, validations: { required: true } }
  - { type: dropdown, attributes: { label: Severity, options: [Sev1, Sev2] }, validations: { required: true } }
  - { type: checkboxes, attributes: { label: Checks, options: [{ label: I searched first, required: true }] } }
`;
const BAD = 'gh issue create --title "Cart is slow" --body "It takes 4 s."';
const FINDING = 'The issue needs the label "needs-triage"';
const GUIDE = '<issue-rules>';

let ghLog: string;
beforeEach(() => {
  const { repo, sandbox } = stage;
  repo.write('.claude-issueops/issue-rules.yaml', RULES);
  repo.write('.github/ISSUE_TEMPLATE/bug.yml', FORM);
  ghLog = repo.write('../gh.log', '');
  chmodSync(repo.write(`${sandbox.root}/bin/gh`, `#!/bin/sh\n[ "$1" = auth ] || echo "$*" >> '${ghLog}'\n`), 0o755);
});

const open = () => openSession(stage.repo, stage.model, { args: ['--allowedTools', 'Bash(gh *)'] });
const timesInLastRequest = (text: string): number =>
  stage.model.requests.findLast(({ kind }) => kind === 'main')!.text.split(text).length - 1;

/** Writes a command from nothing but the rules in the request. */
function fileByTheRules({ text }: ModelRequest) {
  const [rule, form] = /<issue-rules>\n(.*)\n(.*)/.exec(text)!.slice(1);
  const { require: needs } = JSON.parse(rule!) as { require: { labels: { allOf: string[] } } };
  const { headings } = JSON.parse(form!) as { headings: { heading: string; oneOf?: string[]; tick?: string[] }[] };
  const body = headings.map(
    ({ heading, oneOf, tick }) => `### ${heading}\n${tick ? `- [x] ${tick[0]}` : (oneOf?.[0] ?? 'It is slow.')}`,
  );
  stage.repo.write('body.md', body.join('\n'));
  return bash(`gh issue create -t Slow -l ${needs.labels.allOf[0]} -F body.md`);
}

it.each([
  ['a request to file', ['Open an issue for the slow cart.'], []],
  ['a yes to an offer', ['Why is the cart slow?', 'yes'], ['It has no index. Shall I file an issue?']],
  ['a look at the labels', ['Tell the team.'], [bash('gh label list')]],
])('after %s, the first command passes', async (_, prompts, turns) => {
  stage.model.push(...turns, fileByTheRules);
  const session = open();
  for (const prompt of prompts) await session.send(prompt);
  await session.end();

  expect(session.permissionRequests).toEqual([]);
  expect(readFileSync(ghLog, 'utf8')).toContain('issue create -t Slow');
  expect(timesInLastRequest(GUIDE)).toBe(1);
});

it('the rules come only when asked for, once, to a subagent too, and again after a compaction', async () => {
  const session = open();
  await session.send('Fix the issue with login.');
  expect(timesInLastRequest(GUIDE)).toBe(0);
  stage.model.push(tool('Agent', { description: 'File', prompt: 'Do it.', run_in_background: false }));
  await session.send('File an issue for it.');
  await session.send('Create another issue for the cart.');
  expect(timesInLastRequest(GUIDE)).toBe(1);
  expect(stage.model.requests.find(({ kind }) => kind === 'subagent')!.text).toContain(GUIDE);

  stage.model.push({ content: bash('gh --version'), inputTokens: 990_000 });
  await session.send('Carry on.');
  expect(stage.model.requests.map(({ kind }) => kind)).toContain('compact');
  expect(timesInLastRequest(GUIDE)).toBe(1);
  await session.end();
});

it('findings that came with a refusal are not repeated at the next prompt', async () => {
  stage.model.push(bash(BAD));
  const session = open();
  await session.send('Tell the team.');
  await session.send('Thanks.');
  await session.end();
  expect(timesInLastRequest(FINDING)).toBe(1);
});

(canOpenTerminal() ? it : it.skip)(
  'in the terminal, Claude gets the findings once however the user refuses',
  async () => {
    const terminal = await openTerminal(stage.repo, stage.model);
    const ask = async (prompt: string): Promise<void> => {
      stage.model.push(bash(BAD), `Answered ${prompt}`);
      await terminal.type(prompt);
      await terminal.waitFor(/Do you want to proceed/);
    };
    const NO_DIALOG = /^(?![^]*Do you want to proceed)/;
    try {
      for (const [index, key] of ['2', 'Escape'].entries()) {
        await ask(`round ${index}`);
        await terminal.press(key, NO_DIALOG);
        await terminal.type(`fix what the rules asked ${index}`);
        await terminal.waitFor(new RegExp(`Answered round ${index}`));
        expect(timesInLastRequest(FINDING)).toBe(index + 1);
      }

      await ask('with feedback');
      await terminal.press('Down', /❯ 2\. No/);
      await terminal.press('Tab', /No,\s/);
      // An answer that comes just after the dialog opened is thrown away.
      await eventually(() => terminal.type('follow the rules').then(() => terminal.waitFor(NO_DIALOG, 3000)));
      await terminal.waitFor(/Answered with feedback/);
      expect(timesInLastRequest(FINDING)).toBe(3);
      await terminal.type('much obliged');
      await eventually(() => timesInLastRequest('much obliged') > 0);
      expect(timesInLastRequest(FINDING)).toBe(3);
    } finally {
      terminal.close();
    }
  },
);
