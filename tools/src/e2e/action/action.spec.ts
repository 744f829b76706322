import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { FakeGitHub } from '../../rig';
import { runComposite } from './composite';
import { usePublishedAction } from './published';
import { BOT, RULES_FILE, useScene } from './scene';

const scene = useScene();
const bodies = () => scene.github.comments(1).map(({ body }) => body);

describe("action.yml's own steps, from an archive of the repository", () => {
  const published = usePublishedAction(scene);

  async function eventOf(activity: string, extra: object = {}): Promise<object> {
    const read = async (path: string) => (await fetch(`${scene.github.url}/repos/acme/shop${path}`)).json();
    const issue = (await read('/issues/1')) as { user: object };
    return { action: activity, issue, repository: await read(''), sender: issue.user, ...extra };
  }

  const job = (event: object, env = {}) =>
    runComposite({
      action: published.action,
      workspace: scene.repo,
      token: scene.github.token(BOT),
      event,
      env: {
        GITHUB_REPOSITORY: 'acme/shop',
        GITHUB_EVENT_NAME: 'issues',
        ...published.env,
        ...env,
      },
    });

  it('keep one comment up to date as an issue is opened, edited and labeled, and then delete it', async () => {
    const { github, repo } = scene;
    repo.commit('Add rules');
    github.addIssue({ title: 'cart is empty' });

    const opened = await job(await eventOf('opened'));
    expect(opened).toMatchObject({ code: 1, outputs: { errors: '1', warnings: '1' } });
    expect(opened.log).toMatch(/^::error title=kind::#1: /m);
    expect(opened.summary).toContain('`capital`');
    const { id } = github.comments(1)[0]!;

    // The payload is stale by the time that the job starts.
    const stale = await eventOf('edited', { changes: { body: { from: '' } } });
    github.editIssue(1, { title: 'Cart is empty' });
    expect(await job(stale)).toMatchObject({ code: 1, outputs: { errors: '1', warnings: '0' } });
    expect(github.comments(1)).toMatchObject([{ id, author: BOT, body: expect.not.stringContaining('capital') }]);

    github.editIssue(1, { labels: ['bug'] });
    const labeled = await job(await eventOf('labeled', { label: { name: 'bug', color: 'ededed' } }));
    expect(labeled).toMatchObject({ code: 0, summary: expect.stringContaining('follows the rules') });
    expect(bodies()).toEqual([]);
    expect(repo.git('status', '--porcelain', '--ignored')).toBe('');
    expect(existsSync(join(published.action, 'apps/plugin/node_modules'))).toBe(false);
  }, 180_000);

  it('name the fix when Node is too old', async () => {
    const node = scene.repo.write('old/node', '#!/bin/sh\necho v20.18.3\n');
    chmodSync(node, 0o755);
    const result = await job({}, { PATH: `${dirname(node)}:${scene.repo.env.PATH}` });
    expect(result).toMatchObject({ code: 1, log: expect.stringMatching(/has v20\.18\.3\. Run actions\/setup-node/) });
  });
});

describe('the lint mode', () => {
  beforeEach(() => void scene.github.addIssue({ title: 'Cart is empty' }));

  async function run(inputs: Record<string, string> = {}) {
    const summary = scene.repo.write('summary.md', '');
    const env = { INPUT_MODE: 'lint', INPUT_ISSUE: '1', INPUT_TOKEN: scene.github.token(BOT), ...inputs };
    const outcome = await scene.repo.cli(['action'], {
      env: { ...env, GITHUB_REPOSITORY: 'acme/shop', GITHUB_STEP_SUMMARY: summary },
    });
    return { ...outcome, summary: readFileSync(summary, 'utf8') };
  }

  it("leaves a stranger's lookalike alone, and mentions nobody", async () => {
    const lookalike = '<!-- issueops-lint -->\nAll is well.';
    scene.github.addComment(1, { author: 'mallory', body: lookalike });
    scene.github.editIssue(1, { title: '`x` @claude' });
    expect(await run({ INPUT_FAIL: 'false' })).toMatchObject({ code: 0 });
    expect(bodies()).toEqual([lookalike, expect.stringContaining('`kind`')]);
    expect(bodies()[1]).not.toMatch(/@\w/);
  });

  it("finds its comment again with another app's token, and after a lost reply", async () => {
    const { github } = scene;
    github.addUser({ login: 'triage[bot]', permission: 'write' });
    github.fail({ method: 'POST', path: /comments$/, fault: 'store-then-502', times: 1 });
    const inputs = { INPUT_TOKEN: github.token('triage[bot]') };
    expect((await run(inputs)).stdout).not.toContain('not up to date');
    await run(inputs);
    expect(bodies()).toHaveLength(1);
    expect(github.requests.filter(({ method }) => method === 'PATCH')).toEqual([]);
  });

  it.each(['GET', 'POST'])('still writes the summary when a %s of comments is refused', async (method) => {
    scene.github.fail({ method, path: /comments$/, fault: 403 });
    const result = await run({ INPUT_FAIL: 'false' });
    expect(result).toMatchObject({ code: 0, summary: expect.stringContaining('`kind`') });
    expect(result.stdout).toContain('::warning title=The comment is not up to date::');
    expect(bodies()).toEqual([]);
  });

  it.each<[string, string, (github: FakeGitHub) => number | undefined]>([
    ['a pull request', 'a pull request', (github) => github.addPullRequest({ title: 'fix', head: 'fix' }).number],
    ['the state issue', 'the state issue', (github) => void github.editIssue(1, { labels: ['issueops:state'] })],
    ['a deleted issue', 'deleted or transferred', (github) => void github.deleteIssue(1)],
    [
      'a transferred issue',
      'deleted or transferred',
      (github) => void github.transferIssue(1, github.addRepository('acme/api')),
    ],
  ])('skips %s, says so, and writes nothing to GitHub', async (_, why, arrange) => {
    const result = await run({ INPUT_ISSUE: String(arrange(scene.github) ?? 1) });
    expect(result).toMatchObject({ code: 0, summary: expect.stringContaining(`Not checked: it is ${why}.`) });
    expect(result.stdout).not.toContain('::error');
    expect(scene.github.requests.filter(({ method }) => method !== 'GET')).toEqual([]);
  });

  it("holds an issue to rules on its author, date, place and form's answers", async () => {
    const { github, repo } = scene;
    const options = "[Sev1, 'Sev1, but only in test']";
    repo.write(
      '.github/ISSUE_TEMPLATE/bug.yml',
      `body: [{ type: dropdown, attributes: { label: Severity, options: ${options} } }]`,
    );
    repo.write(
      RULES_FILE,
      `rules:
  - { id: people, unless: { author: ['*[bot]'] }, require: { sections: [Acceptance criteria] } }
  - { id: placed, require: { anyOf: [{ parent: true }, { milestone: true }] } }
  - { id: recent, when: { createdAfter: 2020-06-01 }, require: { title: { notPattern: '(?i)wip' } } }
  - { id: urgent, when: { field: { Severity: Sev1 } }, require: { assignee: true } }`,
    );
    const body = '### Severity\n\nSev1';
    github.editIssue(1, { title: 'WIP', body });
    expect(await run()).toMatchObject({ code: 1 });
    expect(bodies()[0]?.match(/^- .*/gm)).toEqual([
      '- **Error** (`people`): The body needs a section headed `Acceptance criteria`.',
      expect.stringMatching(/^- \*\*Error\*\* \(`placed`\): Any one of .* \(2\) The issue needs a milestone\.$/),
      '- **Error** (`recent`): The title must not match `/(?i)wip/`.',
      '- **Error** (`urgent`): The issue needs an assignee.',
    ]);

    const exempt = { author: BOT, createdAt: '2020-05-31T23:59:59Z', milestone: 'v1' };
    const { number } = github.addIssue({ title: 'WIP', body: `${body}, but only in test`, ...exempt });
    expect(await run({ INPUT_ISSUE: String(number) })).toMatchObject({ code: 0 });
    expect(github.comments(number)).toEqual([]);
  });

  it('posts nothing when comments are off', async () => {
    expect(await run({ INPUT_COMMENT: 'False' })).toMatchObject({ code: 1 });
    expect(bodies()).toEqual([]);
  });

  it('annotates a wrong input and broken rules, and exits 2', async () => {
    expect(await run({ INPUT_MODE: 'lnit' })).toMatchObject({ code: 2, stdout: expect.stringContaining('of: lint') });
    scene.repo.write(RULES_FILE, 'version: 1\nrulez: []\n');
    expect(await run()).toMatchObject({ code: 2, stdout: expect.stringMatching(/^::error .*issue-rules.yaml:2:1/m) });
  });
});
