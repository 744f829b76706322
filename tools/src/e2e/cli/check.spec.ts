import type { ChangeReport } from '@issueops/lookup';
import { decide } from '@issueops/record-log/testing';
import { type Checkout, type Model, startModel } from '@issueops/rig';
import { at, BRANCH, closeScenes, marker, type Scene, startScene } from '@issueops/scene';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

afterEach(closeScenes);

const DATES = {
  slug: 'use-date-fns',
  what: 'Handle dates with date-fns.',
  why: 'moment is 70 KB.',
  forbid: ['moment'],
};
const IMPORT = "import moment from 'moment';\n";

/** A branch off a `main` that already uses the forbidden package. */
async function onBranch(fields: object = {}): Promise<Scene> {
  const scene = await startScene({ repo: { branch: 'main' } });
  scene.repo.write('src/old.ts', `${IMPORT}export const a = 1;\nexport const b = 2;\n`);
  scene.repo.commit('Start');
  scene.repo.git('switch', '-qc', BRANCH);
  await decide(scene.repo, { ...DATES, ...fields }, 120);
  return scene;
}

async function places(repo: Checkout, ...flags: string[]): Promise<string[]> {
  const result = await repo.cli(['check', '--json', ...flags]);
  const { findings } = result.json<ChangeReport>();
  expect(result.code).toBe(findings.length ? 1 : 0);
  return findings.map(({ file, line }) => `${file}:${line}`);
}

describe('what is checked', () => {
  it('is what the branch added: committed, staged, unstaged or new, and nothing that was there or is ignored', async () => {
    const { repo } = await onBranch();
    repo.write('src/old.ts', `${IMPORT}export const a = 3;\nexport const b = 2;\n`);
    repo.write('.gitignore', 'build\n');
    repo.write('build/out.js', IMPORT);
    expect(await places(repo)).toEqual([]);

    repo.write('a-committed.ts', `\n${IMPORT}`);
    repo.commit('One');
    repo.write('b-staged.ts', IMPORT);
    repo.git('add', 'b-staged.ts');
    repo.write('c-new.ts', IMPORT);
    repo.write('src/old.ts', `${IMPORT}export const a = moment();\n`);
    const [status, index] = [repo.git('status', '--short'), readFileSync(join(repo.path, '.git/index'))];
    expect(await places(repo)).toEqual(['a-committed.ts:2', 'b-staged.ts:1', 'c-new.ts:1', 'src/old.ts:2']);
    expect(await places(repo, '--staged')).toEqual(['b-staged.ts:1']);
    expect(await places(repo, '--base', 'HEAD')).toEqual(['b-staged.ts:1', 'c-new.ts:1', 'src/old.ts:2']);
    expect([readFileSync(join(repo.path, '.git/index')), repo.git('status', '--short')]).toEqual([index, status]);
  });

  it('is not what the default branch has changed since, nor a file that only moved', async () => {
    const { repo } = await onBranch();
    repo.git('switch', '-q', 'main');
    repo.write('src/old.ts', 'export const a = 1;\nexport const b = 2;\n');
    repo.commit('Drop it');
    repo.git('switch', '-q', BRANCH);
    repo.git('mv', 'src/old.ts', 'src/moved.ts');
    expect([await places(repo), await places(repo, '--base', 'main')]).toEqual([[], []]);
  });

  it("does not depend on git's settings, the folder, line ends, or names and lines that look like a diff", async () => {
    const { repo } = await onBranch();
    const settings = {
      'diff.noprefix': 'true',
      'color.ui': 'always',
      'diff.external': 'false',
      'diff.relative': 'true',
    };
    for (const [key, value] of Object.entries(settings)) repo.git('config', key, value);
    repo.write('a b/日付 "x".ts', `\uFEFFmoment();\r\n\r\nmoment();`);
    repo.write('notes.txt', '++ b/other.txt\n@@ -1 +90 @@\ndiff --git a/x b/x\nmoment\n');
    repo.write('logo.png', '\0moment');
    const { findings } = (await repo.cli(['check', '--json'], { cwd: 'src' })).json<ChangeReport>();
    expect(findings).toMatchObject([
      { file: 'a b/日付 "x".ts', line: 1, text: 'moment();' },
      { line: 3 },
      { file: 'notes.txt', line: 4 },
    ]);
  });

  it('on the default branch is what is not pushed, and before the first commit is everything', async () => {
    const { repo } = await onBranch();
    repo.git('switch', '-q', 'main');
    repo.git('update-ref', 'refs/remotes/origin/main', 'HEAD');
    repo.write('new.ts', IMPORT);
    repo.commit('Unpushed');
    expect(await places(repo)).toEqual(['new.ts:1']);
    repo.git('checkout', '-q', '--orphan', 'fresh');
    expect(await places(repo, '--staged')).toEqual(['new.ts:1', 'src/old.ts:1']);
  });

  it('is not what a merge in progress brings, a changed line end, or a file too large to read', async () => {
    const { repo } = await onBranch();
    repo.commit('Diverge');
    repo.git('switch', '-q', 'main');
    repo.write('theirs.ts', IMPORT);
    repo.commit('Theirs');
    repo.git('switch', '-q', BRANCH);
    repo.git('merge', '--no-commit', '-q', 'main');
    repo.write('src/old.ts', `${IMPORT}export const a = 1;\nexport const b = 2;\n`.replaceAll('\n', '\r\n'));
    repo.write('huge.log', IMPORT.repeat(400_000));
    repo.write('mine.ts', IMPORT);
    expect([await places(repo), await places(repo, '--staged')]).toEqual([['mine.ts:1'], []]);
  });

  it('is refused, with the fix, when there is nothing to compare with', async () => {
    const { repo } = await onBranch();
    expect(await repo.cli(['check', '--base=--output=x'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('not a commit'),
    });
    repo.git('branch', '-qD', 'main');
    expect(await repo.cli(['check'])).toMatchObject({ code: 2, stderr: expect.stringContaining('--base <ref>') });
  });
});

describe('a record forbids', () => {
  it('only under its paths, also after they are renamed', async () => {
    const { repo } = await onBranch({ paths: ['src'] });
    repo.write('docs/why.md', 'We dropped moment.\n');
    repo.git('mv', 'src', 'app');
    repo.commit('Rename');
    repo.write('app/new.ts', IMPORT);
    expect(await places(repo)).toEqual(['app/new.ts:1']);
  });

  it('in a fresh clone, as its comment shows, and no longer once that is edited or it ends', async () => {
    const { repo, github } = await onBranch();
    const [comment] = github.comments(120);
    expect(comment!.body).toContain('> Forbids `moment`');
    const bob = repo.clone({ env: github.env('bob') });
    bob.write('new.ts', `${IMPORT}import dayjs from 'dayjs';\n`);
    expect((await bob.cli(['check', '--offline'])).stderr).toContain('some may be missing');
    expect(await places(bob)).toEqual(['new.ts:1']);
    await repo.cli(['edit', '120/use-date-fns', '--forbid', 'dayjs']);
    expect(await places(bob)).toEqual(['new.ts:2']);
    await repo.cli(['edit', '120/use-date-fns', '--forbid', '']);
    expect([await places(bob), github.comments(120)[0]!.body.includes('orbids')]).toEqual([[], false]);
    await repo.cli(['edit', '120/use-date-fns', '--forbid', 'dayjs']);
    await repo.cli(['retire', '120/use-date-fns']);
    expect(await places(bob)).toEqual([]);
  });

  it('nothing once its comment is deleted, and a clone that can read no record does not pass', async () => {
    const { repo, github } = await onBranch();
    const bob = repo.clone({ env: { GH_TOKEN: 'expired' } });
    expect(await bob.cli(['check'])).toMatchObject({ code: 1, stderr: expect.stringContaining('Nothing was checked') });
    repo.write('new.ts', IMPORT);
    expect(await places(repo)).toEqual(['new.ts:1']);
    github.deleteComment(github.comments(120)[0]!.id);
    expect(await places(repo)).toEqual([]);
  });

  it("nothing if it is unconfirmed, a stranger's, or from abandoned work, and something if a member types it", async () => {
    const { repo, github } = await onBranch();
    github.editIssue(120, { state: 'closed', abandoned: true });
    github.addComment(132, { author: 'mallory', body: `> Forbids \`moment\`\n\n${marker('theirs')}` });
    const { record } = await decide(repo, { ...DATES, slug: 'guess', forbid: ['unused'] });
    const guess = { id: 'guess-2', slug: 'guess-2', forbid: ['moment'], confirmed: false, delivery: 'local' } as const;
    at(repo).outbox.save({ entry: { ...record, ...guess, forbid: [...guess.forbid] } });
    repo.write('new.ts', IMPORT);
    expect(await places(repo)).toEqual([]);
    github.addComment(132, `> Forbids \`moment\`\n\n${marker('typed')}`);
    expect(await places(repo)).toEqual(['new.ts:1']);
  });

  it.each([
    [['note', 'task', 'Tidy.', '--forbid', 'x'], 'Only a decision or directive'],
    [['decide', 'a', '--what', 'A.', '--forbid', 'one\ntwo'], 'one line'],
    [['decide', 'a', '--what', 'A.', '--forbid', ' == '], 'none at its ends'],
    [['decide', 'a', '--what', 'A.', '--forbid', `ghp_${'a1B2'.repeat(9)}`], 'looks like a secret'],
  ])('nothing that %j asks for', async (args, cause) => {
    const { repo, github } = await startScene();
    expect(await repo.cli(args)).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
    expect(github.comments()).toEqual([]);
  });
});

it('prints the place, the decision and its reason, as text or annotations that no file name can break out of', async () => {
  const { repo } = await onBranch();
  repo.write('::error,a.ts', "moment('##[error]');\n");
  expect((await repo.cli(['check'])).stdout).toMatch(
    /^\.\/::error,a\.ts:1: Adds “moment”.*\n {2}\+ moment\('## \[error\]'\);\n {2}120\/use-date-fns: Handle dates.*\n {2}Why: moment is 70 KB\.\n {2}https:.*\n\nChecked 1 added line in 1 file: 1 finding\.\n$/,
  );
  expect((await repo.cli(['check', '--format', 'github'])).stdout).toMatch(
    /^::error file=%3A%3Aerror%2Ca\.ts,line=1,title=Breaks 120\/use-date-fns::Adds “moment”.*70 KB/,
  );
});

describe('--deep', () => {
  let model: Model;
  afterEach(() => model.close());
  const CENTS = { slug: 'cents', what: 'Keep money in integer cents.', scope: 'cross-issue', forbid: [] };
  const claim = { ref: '120/cents', file: 'src/old.ts', line: 9, quote: 'parseFloat(x)', problem: 'Uses a float.' };

  it('keeps only findings that quote an added line under a given record, and sends no secret', async () => {
    const findings = [
      claim,
      { ...claim, quote: 'export const a = 1;' },
      { ...claim, quote: 'never written' },
      { ...claim, quote: ' ' },
      { ...claim, ref: '120/made-up' },
      { ...claim, ref: '120/elsewhere' },
    ];
    model = await startModel({ answer: () => ({ value: { findings } }) });
    const { repo } = await onBranch(CENTS);
    await decide(repo, { slug: 'elsewhere', what: 'No floats in the app.', paths: ['app'] }, 120);
    repo.write('src/old.ts', `${IMPORT}export const a = 1;\nexport const b = parseFloat(x);\n`);
    const key = ['-----BEGIN RSA PRIVATE KEY-----', 'MIIEowIBAAKCAQEAx7Zq'.repeat(3), '-----END RSA PRIVATE KEY-----'];
    repo.write('key.txt', `${key.join('\n')}\n`);
    repo.write('part-of-a-key.txt', `${key[1]}\n`);
    repo.write('.env.local', 'HOST=MIIEow\n');

    expect((await repo.cli(['check'], { env: model.env })).code).toBe(0);
    expect(model.requests).toEqual([]);
    const result = await repo.cli(['check', '--deep', '--json'], { env: model.env });
    expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining('Dropped 5 findings') });
    expect(result.json<ChangeReport>().findings).toMatchObject([
      { file: 'src/old.ts', line: 3, forbidden: null, problem: 'Uses a float.', record: { ref: '120/cents' } },
    ]);
    expect(model.requests[0]!.text).toContain('Keep money in integer cents.');
    expect(model.requests[0]!.text).not.toMatch(/MIIEow|No floats/);
  });

  it('fails, and says why, if the model was not asked or could not judge all of it', async () => {
    model = await startModel({
      answer: () => (model.requests.length > 1 ? { status: 400 } : { value: { findings: [] } }),
    });
    const { repo } = await onBranch(CENTS);
    repo.write('long.ts', 'export const price = 100;\n'.repeat(2000));
    expect(await repo.cli(['check', '--deep'])).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/none of.*ANTHROPIC_API_KEY/),
    });
    expect(await repo.cli(['check', '--deep'], { env: model.env })).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('did not judge all'),
      stderr: expect.stringContaining("only 1 of the change's 2 parts"),
    });
  });
});
