import { cpSync, existsSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { WORKSPACE_ROOT } from '../../rig';
import { RULES_FILE, useScene } from './scene';

interface Report {
  issues: { number: number | null; findings: { rule: string }[] }[];
}

const scene = useScene();
const WORKFLOW = '.github/workflows/issue-rules.yml';
const broken = ({ issues }: Report) => issues.map(({ findings }) => findings.map(({ rule }) => rule));
const lintJson = (data: unknown, ...args: string[]) =>
  scene.repo.cli(['lint', '--file', '-', ...args], { input: `\uFEFF${JSON.stringify(data)}` });

describe('lint', () => {
  it('exits 0 on warnings, and 1 for an issue that it cannot read, after checking the rest', async () => {
    scene.github.addIssue({ title: 'cart', labels: ['Bug'] });
    const warned = { stdout: expect.stringContaining('warning capital') };
    expect(await scene.repo.cli(['lint', '#1'])).toMatchObject({ code: 0, ...warned });
    expect(await scene.repo.cli(['lint', '9', '1'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('#9'),
      ...warned,
    });
    expect(await scene.repo.cli(['lint', '9'])).toMatchObject({ code: 1, stdout: 'No issue could be checked.\n' });
  });

  it('reads every page of open issues, without pull requests or the state issue', async () => {
    const { github, repo } = scene;
    for (let made = 0; made < 120; made++) github.addIssue({ labels: made === 110 ? [] : ['bug'] });
    github.addIssue({ state: 'closed' });
    github.addIssue({ labels: ['issueops:state'] });
    github.addPullRequest({ head: 'fix' });
    const result = await repo.cli(['lint', '--all', '--json']);
    expect(result.code).toBe(1);
    expect(result.json<Report>().issues).toHaveLength(120);
    expect(result.json()).toMatchObject({ errors: 1, warnings: 0 });
  });

  it("takes the event's issue before the branch's", async () => {
    const { github, repo } = scene;
    for (const number of [7, 132]) github.addIssue({ number });
    repo.git('switch', '--quiet', '--create', 'issue-132');
    const env = { GITHUB_EVENT_PATH: repo.write('e.json', '{"issue":{"number":7}}'), GITHUB_REPOSITORY: 'acme/shop' };
    expect((await repo.cli(['lint', '--json'], { env })).json()).toMatchObject({ issues: [{ number: 7 }] });
    expect((await repo.cli(['lint', '--json'])).json()).toMatchObject({ issues: [{ number: 132 }] });
  });

  it('reads JSON with no git repository, and takes a key that gh left out for unknown', async () => {
    rmSync(join(scene.repo.path, '.git'), { recursive: true });
    const issues = [
      { title: 'Bare', body: '' },
      { title: 'From gh', state: 'OPEN' },
      { title: 'From REST', body: null, labels: [{ id: 1, name: 'bug' }], milestone: { title: 'v1' }, type: null },
    ];
    expect(broken((await lintJson(issues, '--json')).json())).toEqual([['kind'], [], []]);
  });

  it('exits 2 for JSON that is no issue, and without rules', async () => {
    expect(await lintJson({ message: 'Not Found' })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('no title'),
    });
    rmSync(join(scene.repo.path, RULES_FILE));
    expect(await lintJson({ title: 'A' })).toMatchObject({ code: 2, stderr: expect.stringContaining('issueops init') });
  });

  it.each(['text', 'json', 'github'])('lets no title pass for a workflow command in %s', async (format) => {
    const { stdout } = await lintJson({ title: 'a\n::notice::x\r::notice::y ##[group]z' }, '--format', format);
    expect(stdout).toContain('capital');
    expect(stdout).not.toMatch(/^\s*::notice|##\[/m);
  });
});

describe('init', () => {
  const read = (path: string) => readFileSync(join(scene.repo.path, path), 'utf8');

  it("drafts rules that load from the repository's labels, and writes the schema and workflow", async () => {
    const { github, repo } = scene;
    rmSync(join(repo.path, RULES_FILE));
    github.labels.push(...Array.from({ length: 100 }, (_, at) => `area-${at}`), 'bug', 'enhancement');
    expect(await repo.cli(['init', '--action', 'acme/issueops@v1'])).toMatchObject({ code: 0, stderr: '' });
    expect(read(RULES_FILE)).toContain('enhancement');
    expect(JSON.parse(read('.claude-issueops/issue-rules.schema.json'))).toHaveProperty('properties.rules');
    const own = parse(readFileSync(join(WORKSPACE_ROOT, WORKFLOW), 'utf8'));
    expect(parse(read(WORKFLOW))).toMatchObject({
      ...own,
      jobs: { lint: { steps: [{}, { uses: 'acme/issueops@v1' }] } },
    });
    expect(await lintJson({ title: 'Cart', labels: ['bug'] })).toMatchObject({ code: 0 });
  });

  it('overwrites nothing', async () => {
    const before = read(RULES_FILE);
    const { stdout } = await scene.repo.cli(['init']);
    expect(stdout).toContain(`Skipped ${RULES_FILE}`);
    expect(read(RULES_FILE)).toBe(before);
  });

  it('does not hide rules that are kept in a .yml file', async () => {
    const { repo } = scene;
    renameSync(join(repo.path, RULES_FILE), join(repo.path, '.claude-issueops/issue-rules.yml'));
    expect((await repo.cli(['init'])).stdout).toContain('Skipped .claude-issueops/issue-rules.yml');
    expect(existsSync(join(repo.path, RULES_FILE))).toBe(false);
  });

  it('works offline, and writes nothing on a dry run', async () => {
    const repo = scene.sandbox.repo();
    const result = await repo.cli(['init', '--dry-run']);
    expect(result).toMatchObject({ code: 0, stderr: expect.stringContaining("without the repository's labels") });
    expect(existsSync(join(repo.path, '.claude-issueops'))).toBe(false);
  });
});

describe("this repository's own rules", () => {
  it.each(['bug', 'feature'])('pass the %s form filled in, and not left empty', async (name) => {
    for (const folder of ['.claude-issueops', '.github']) {
      cpSync(join(WORKSPACE_ROOT, folder), join(scene.repo.path, folder), { recursive: true });
    }
    const { labels, body } = parse(
      readFileSync(join(WORKSPACE_ROOT, `.github/ISSUE_TEMPLATE/${name}.yml`), 'utf8'),
    ) as {
      labels: string[];
      body: { attributes: { label: string } }[];
    };
    const issues = ['Some words.', '_No response_'].map((answer) => ({
      title: 'A title',
      labels,
      body: body.map(({ attributes }) => `### ${attributes.label}\n\n${answer}`).join('\n\n'),
    }));
    const [filled, empty] = broken((await lintJson(issues, '--json')).json());
    expect(filled).toEqual([]);
    expect(empty).toContain(`${name}-form`);
  });
});
