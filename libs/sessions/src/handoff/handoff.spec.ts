import { readFileSync, writeFileSync } from 'node:fs';
import { sync } from '@issueops/record-log';
import { listed } from '@issueops/record-log/testing';
import { type Checkout, type EnvChanges, type Step, writeTranscript } from '@issueops/rig';
import { at, BRANCH, closeScenes, startScene } from '@issueops/scene';
import { capture } from '../capture/capture';
import { endSession } from './end-session';

afterEach(closeScenes);

const ID = 'one';

function close(repo: Checkout, handoff?: object, env: EnvChanges = {}): Promise<unknown> {
  return capture(at(repo, { CLAUDE_CODE_SESSION_ID: ID, ...env }), JSON.stringify({ handoff }), { close: true });
}

/** Adds to the session's transcript what it did in a folder. */
function work(repo: Checkout, steps: Step[], { cwd = repo.path, branch = BRANCH } = {}): void {
  writeTranscript(repo.transcriptPath(ID), { cwd, branch, sessionId: ID, append: true }, steps);
}

function end(repo: Checkout, transcript = repo.transcriptPath(ID)): Promise<void> {
  const workspace = at(repo);
  workspace.sessions.update(ID, () => ({ transcript_path: transcript, branch: workspace.checkout.branch }));
  return endSession(workspace, ID);
}

describe("a handoff's next version", () => {
  it('keeps what a person corrected on GitHub', async () => {
    const { github, repo } = await startScene();
    await close(repo, { summary: 'Login works.', next: ['Deploy on Friday.'] });
    for (const { id, body } of github.comments()) github.editComment(id, body.replace('Friday', 'Monday'));
    work(repo, [{ edit: 'src/late.ts' }]);
    await end(repo);
    expect(await listed(repo.clone())).toMatchObject([{ next: ['Deploy on Monday.'], files: ['src/late.ts'] }]);
  });

  it('does not post again what a person deleted on GitHub', async () => {
    const { github, repo } = await startScene();
    await close(repo, { summary: 'The customer is Globex.' });
    for (const { id } of github.comments()) github.deleteComment(id);
    repo.settings({});
    work(repo, [{ edit: 'src/late.ts' }]);
    await end(repo);
    expect(github.comments()).toMatchObject([{ body: expect.not.stringContaining('Globex') }]);
  });

  it('keeps its next steps when the session is closed again with no new summary', async () => {
    const { repo } = await startScene();
    await close(repo, { summary: 'Login works.', next: ['Add logout.'] });
    await close(repo);
    expect(await listed(repo)).toMatchObject([{ summary: 'Login works.', next: ['Add logout.'] }]);
  });

  it('recounts its files if the session gave no summary', async () => {
    const { repo } = await startScene();
    await close(repo);
    work(repo, [{ edit: 'src/late.ts' }]);
    await end(repo);
    expect(await listed(repo)).toMatchObject([{ summary: 'Changed 1 file and made no commit.' }]);
  });

  it('is still used after the token has changed to another user', async () => {
    const { github, repo } = await startScene();
    await close(repo, { summary: 'Began.' });
    for (const summary of ['Halfway.', 'Done.']) await close(repo, { summary }, github.env('bob'));
    expect(await listed(repo.clone())).toMatchObject([
      { summary: 'Began.', author: 'alice' },
      { summary: 'Done.', author: 'bob' },
    ]);
  });

  it('is the one that stays, though the clock was set back', async () => {
    const { github, repo } = await startScene();
    jest.useFakeTimers({ now: Date.now() + 3600_000, advanceTimers: true });
    await close(repo, { summary: 'Began.' }).finally(() => jest.useRealTimers());
    github.fail({ method: 'PATCH', fault: 504, times: 1 });
    for (const summary of ['Halfway.', 'Done.']) await close(repo, { summary });
    await sync(at(repo));
    expect(await listed(repo.clone())).toMatchObject([{ summary: 'Done.' }]);
  });
});

describe('work', () => {
  it("stays with its branch's issue when the session moves to a worktree", async () => {
    const { repo } = await startScene();
    repo.settings({});
    repo.commit('Take issueops up');
    const tree = repo.worktree('fix/120-tokens');
    work(repo, [{ edit: 'src/login.ts' }]);
    work(repo, [{ edit: 'src/tokens.ts' }], { cwd: tree.path, branch: 'fix/120-tokens' });
    await end(tree, repo.transcriptPath(ID));
    expect(await listed(repo, { issue: 132 })).toMatchObject([{ files: ['src/login.ts'], delivery: 'published' }]);
    expect(await listed(repo, { issue: 120 })).toMatchObject([{ files: ['src/tokens.ts'] }]);
  });

  it('in the repository where a session began is not posted to the one where it ends', async () => {
    const { github, sandbox, repo } = await startScene();
    repo.settings({});
    const secret = sandbox.repo({ name: 'secret', remote: null, branch: 'plans' });
    work(repo, [{ edit: 'merger.md' }, { commit: 'Plan the merger' }], { cwd: secret.path, branch: 'plans' });
    repo.write('src/login.ts', '');
    const sha = repo.commit('Add login');
    repo.write('src/logout.ts', '');
    work(repo, [{ edit: 'src/login.ts' }, { commit: 'Add login', sha }, { edit: 'src/logout.ts' }]);
    await end(repo);
    expect(github.comments()).toMatchObject([{ body: expect.stringMatching(/login\.ts[^]*logout\.ts[^]*Add login/) }]);
    expect(github.comments()[0]?.body).not.toContain('merger');
  });

  it('is listed up to 100 files and the last 50 commits', async () => {
    const { repo } = await startScene();
    repo.settings({});
    const names = (length: number) => Array.from({ length }, (_, n) => `${n}-${'long '.repeat(30)}end`);
    work(repo, [...names(101).map((edit) => ({ edit })), ...names(51).map((commit) => ({ commit }))]);
    await end(repo);
    expect(await listed(repo.clone())).toMatchObject([
      {
        summary: 'Changed 101 files and made 51 commits.',
        files: names(100),
        commits: names(51)
          .slice(1)
          .map((subject) => ({ subject })),
      },
    ]);
  });
});

it("a fork's handoff leaves out its parent's work on the same branch", async () => {
  const { repo } = await startScene();
  work(repo, [{ edit: 'src/parent.ts' }, { commit: 'By the parent' }]);
  const transcript = repo.transcriptPath(ID);
  writeFileSync(transcript, readFileSync(transcript, 'utf8').replace(/(?<="timestamp":")\d{4}/g, '2001'));
  at(repo).sessions.update(ID, () => ({ forked: true, started_at: '2002-01-01T00:00:00.000Z' }));
  work(repo, [{ edit: 'src/fork.ts' }]);
  await end(repo);
  expect(await listed(repo)).toMatchObject([{ files: ['src/fork.ts'], commits: [] }]);
});
