import type { Checkout } from '@issueops/rig';
import { at, closeScenes, marker, startScene } from '@issueops/scene';
import { mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { decide, listed, refs } from '@issueops/record-log/testing';
import { memoryFolder, record, sync } from '@issueops/record-log';

afterEach(closeScenes);

async function withFiles(...files: string[]) {
  const scene = await startScene();
  for (const file of files) scene.repo.write(file, `The text of ${file}, which is its own.\n`.repeat(3));
  scene.repo.commit('Add files');
  return scene;
}
function move(repo: Checkout, from: string, to: string): void {
  mkdirSync(dirname(join(repo.path, to)), { recursive: true });
  repo.git('mv', from, to);
}
const pathsOf = async (repo: Checkout) => (await listed(repo))[0]?.paths;
const recalled = async (repo: Checkout, file: string) =>
  (
    await repo.hook('PostToolUse', {
      session_id: `s${Math.random()}`.replace('.', ''),
      tool_name: 'Read',
      tool_input: { file_path: join(repo.path, file) },
    })
  ).context;

describe('paths', () => {
  it('follow a file through renames, committed or only staged, in `list`, `why` and the file hook', async () => {
    const { repo } = await withFiles('src/a b.ts');
    await decide(repo, { paths: ['src/a b.ts'] });
    expect(await recalled(repo, 'src/other.ts')).toBe('');
    move(repo, 'src/a b.ts', 'src/é.ts');
    repo.commit('Rename');
    move(repo, 'src/é.ts', 'lib/session.ts');
    expect(await recalled(repo, 'lib/session.ts')).toContain('132/use-sessions');
    expect(await pathsOf(repo)).toEqual(['lib/session.ts']);
    expect((await repo.cli(['why', 'lib/session.ts'])).stdout).toContain('132/use-sessions');
    repo.git('reset', '--hard', 'HEAD~');
    expect(await pathsOf(repo)).toEqual(['src/a b.ts']);
  });

  it('follow a folder, and then cover what is added to it', async () => {
    const { repo } = await withFiles('src/auth/a.ts', 'src/auth/b.ts', 'src/cart/c.ts');
    await decide(repo, { paths: ['src/auth/**'] });
    move(repo, 'src/auth', 'src/login');
    repo.write('src/login/new.ts', '');
    repo.commit('Rename');
    expect(await pathsOf(repo)).toEqual(['src/login/**']);
    repo.git('rm', '-q', 'src/login/a.ts', 'src/login/b.ts');
    repo.commit('Replace');
    repo.write('src/auth/__pycache__/a.pyc', '');
    expect(await pathsOf(repo)).toEqual(['src/login/**']);
    expect(await recalled(repo, 'src/login/new.ts')).toContain('132/use-sessions');
    expect(await recalled(repo, 'src/cart/c.ts')).toBe('');
  });

  it('follow a file that a merged branch renamed and then rewrote', async () => {
    const { repo } = await withFiles('a.ts');
    await decide(repo, { paths: ['a.ts'] });
    repo.git('checkout', '-qb', 'side');
    move(repo, 'a.ts', 'b.ts');
    repo.commit('Rename');
    repo.write('b.ts', 'All new.');
    repo.commit('Rewrite');
    repo.git('checkout', '-q', '-');
    repo.git('merge', '--no-ff', '-qm', 'Merge', 'side');
    expect(await pathsOf(repo)).toEqual(['b.ts']);
  });

  it('do not spread to the larger folder that their files joined', async () => {
    const { repo } = await withFiles('src/auth/a.ts', 'src/b.ts');
    await decide(repo, { paths: ['src/auth'] });
    move(repo, 'src/auth/a.ts', 'src/a.ts');
    expect(await pathsOf(repo)).toEqual(['src/a.ts']);
  });

  it('do not follow a file that left before the record was written', async () => {
    const { repo } = await withFiles('src/auth/a.ts', 'src/auth/b.ts');
    move(repo, 'src/auth/a.ts', 'src/a.ts');
    await repo.run('git', ['commit', '-qm', 'Move'], { env: { GIT_COMMITTER_DATE: '2020-01-01T00:00:00Z' } });
    await decide(repo, { paths: ['src/auth'] });
    expect(await pathsOf(repo)).toEqual(['src/auth']);
  });
});

describe('a record is stale', () => {
  it('on a branch that deleted all of its files, and not while one is left or none was ever there', async () => {
    const { repo } = await withFiles('old/a.ts', 'src/b.js', 'src/c.ts');
    await decide(repo, { slug: 'gone', paths: ['old', 'src/*.js'], scope: 'cross-issue' }, 120);
    await decide(repo, { slug: 'partly', paths: ['old', 'src/c.ts'] });
    await decide(repo, { slug: 'planned', paths: ['future/**'] });
    const other = repo.worktree('other');
    repo.git('rm', '-rq', 'old', 'src/b.js');
    repo.commit('Remove');
    expect(await refs(repo, { stale: true })).toEqual(['120/gone']);
    expect(await refs(other, { stale: true })).toEqual([]);
    await sync(at(repo));
    const shown = [readFileSync(join(memoryFolder(at(repo)), 'MEMORY.md'), 'utf8')];
    for (const args of [
      ['brief'],
      ['list', '--stale'],
      ['show', 'gone'],
      ['search', 'gone'],
      ['export', '--format', 'markdown'],
    ])
      shown.push((await repo.cli(args)).stdout);
    for (const text of shown) expect(text).toContain('stale: the files that it applies to were deleted');
  });

  it('once its issue is closed as not planned, or its pull request unmerged', async () => {
    const { github, repo } = await startScene();
    const pulls = [github.addPullRequest({ head: 'a' }), github.addPullRequest({ head: 'b' })].map(
      ({ number }) => number,
    );
    for (const number of [120, 132, ...pulls]) github.addComment(number, marker('plan'));
    await sync(at(repo));
    for (const number of [120, 132, ...pulls])
      github.editIssue(number, { state: 'closed', abandoned: number === 120 || number === pulls[0] });
    const fresh = repo.clone();
    for (const clone of [repo, fresh]) {
      await sync(at(clone));
      expect(await listed(clone, { stale: true })).toMatchObject([
        { issue: 120, stale: 'its issue was closed as not planned' },
        { issue: pulls[0], stale: 'its pull request was closed unmerged' },
      ]);
    }
  });
});

it("marks another issue's record as in progress until that closes, and then drops its blockers", async () => {
  const { github, repo } = await startScene();
  await decide(repo, { scope: 'cross-issue' }, 120);
  await record(at(repo), { kind: 'blocker', text: 'No Redis yet.', scope: 'cross-issue' }, { issue: 120 });
  await record(at(repo), { kind: 'task', text: 'Order a server.' }, { issue: 120 });
  const brief = async (...args: string[]) => (await repo.cli(['brief', ...args])).stdout;
  expect(await brief()).toMatch(/120\/use-sessions \(in progress\)[^]*no-redis-yet \(blocker, in progress\)/);
  github.editIssue(120, { state: 'closed' });
  await sync(at(repo));
  for (const text of [await brief(), await brief('--issue', '120')]) {
    expect(text).toContain('120/use-sessions: ');
    expect(text).not.toMatch(/Redis|server|in progress/);
  }
  expect(await refs(repo, { issue: 120 })).toHaveLength(3);
});
