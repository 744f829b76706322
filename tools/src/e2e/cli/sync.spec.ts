import { sync } from '@issueops/record-log';
import { refs } from '@issueops/record-log/testing';
import { eventually, type FakeGitHub } from '@issueops/rig';
import { at, closeScenes, marker, type Scene, startScene } from '@issueops/scene';

afterEach(closeScenes);

const ALL = ['120/at-0', '120/at-100', '120/at-200', '120/at-300'];

/** Four pages of comments, with a decision on each. */
function talk(github: FakeGitHub, createdAt?: string): void {
  for (let at = 0; at < 350; at++) {
    github.addComment(120, { body: at % 100 ? 'Talk.' : marker(`at-${at}`), ...(createdAt && { createdAt }) });
  }
}

async function withHistory(): Promise<Scene> {
  const scene = await startScene();
  talk(scene.github, '2024-01-01T00:00:00Z');
  return scene;
}

const historyPages = (github: FakeGitHub) =>
  github.requests.filter(({ path, query }) => path.endsWith('/issues/comments') && !query.since);

it('goes on from the page that it was killed at, and shows progress in a log', async () => {
  const { github, repo } = await withHistory();
  github.onRequest = () => (historyPages(github).length === 3 ? 'stall' : undefined);
  const child = repo.spawnCli(['sync', '--all']);
  await eventually(() => expect(historyPages(github)).toHaveLength(3));
  child.kill('SIGKILL');
  expect((await child.outcome).stderr).toContain('Read 100 comments');

  github.onRequest = undefined;
  expect((await sync(at(repo), { all: true })).fetched?.complete).toBe(true);
  // It starts one page back, to see that deleted comments have not shifted any past it.
  expect(historyPages(github)).toHaveLength(6);
  expect(await refs(repo, { all: true })).toEqual(ALL);
});
