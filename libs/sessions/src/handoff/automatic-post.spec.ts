import { sync } from '@issueops/record-log';
import { listed } from '@issueops/record-log/testing';
import { type Checkout, writeTranscript } from '@issueops/rig';
import { at, BRANCH, closeScenes, type Scene, startScene, writesTo } from '@issueops/scene';
import { endSession } from './end-session';

afterEach(closeScenes);

/** A scene where every condition for an automatic post holds. */
async function startOptedIn(): Promise<Scene> {
  const scene = await startScene();
  scene.repo.settings({});
  return scene;
}

function editAndEnd(repo: Checkout): Promise<void> {
  const steps = [{ prompt: 'Fix #132.' }, { edit: 'src/login.ts' }];
  const path = writeTranscript(repo.transcriptPath('one'), { cwd: repo.path, branch: BRANCH, sessionId: 'one' }, steps);
  const workspace = at(repo);
  workspace.sessions.update('one', () => ({ transcript_path: path, branch: BRANCH }));
  return endSession(workspace, 'one');
}

const OBSTACLES: [string, (scene: Scene) => unknown][] = [
  ['the user cannot push', ({ github }) => (github.settings.permissions.alice = 'read')],
  ['the issue is closed', ({ github }) => github.editIssue(132, { state: 'closed' })],
];

describe('a handoff that nobody approved', () => {
  it('is posted to an open issue of a repository that has opted in, by a user who can push', async () => {
    const { github, repo } = await startOptedIn();
    await editAndEnd(repo);
    expect(github.comments(132)).toMatchObject([{ body: expect.stringContaining('src/login.ts') }]);
  });

  it.each(OBSTACLES)('stays on this machine if %s', async (_, arrange) => {
    const scene = await startOptedIn();
    arrange(scene);
    await editAndEnd(scene.repo);
    expect(writesTo(scene.github)).toEqual([]);
    expect(await listed(scene.repo)).toMatchObject([{ kind: 'handoff', issue: 132, delivery: 'local' }]);
  });

  it.each([
    ['write', 1, []],
    ['read', 0, ['local']],
  ] as const)('is posted by an app only if it may: %s', async (issues, posted, kept) => {
    const { github, repo } = await startOptedIn();
    github.addUser({ login: 'helper[bot]', permission: 'write', grants: { issues } });
    Object.assign(repo.env, github.env('helper[bot]'));
    await editAndEnd(repo);
    expect(github.comments(132)).toHaveLength(posted);
    expect(
      at(repo)
        .outbox.all()
        .map(({ entry }) => entry.delivery),
    ).toEqual(kept);
  });

  it('stays on this machine if the repository has not opted in', async () => {
    const { github, repo } = await startScene();
    await editAndEnd(repo);
    expect(writesTo(github)).toEqual([]);
    expect(await listed(repo)).toMatchObject([{ kind: 'handoff', issue: 132, delivery: 'local' }]);
  });

  it.each(OBSTACLES)('and that waited for GitHub is not posted if by then %s', async (_, arrange) => {
    const scene = await startOptedIn();
    const { github, repo } = scene;
    github.fail({ method: 'POST', fault: 503 });
    await editAndEnd(repo);
    expect(await listed(repo)).toMatchObject([{ delivery: 'queued' }]);
    github.heal();
    arrange(scene);
    await sync(at(repo));
    expect(github.comments()).toEqual([]);
    expect(await listed(repo)).toMatchObject([{ delivery: 'local' }]);
  });
});
