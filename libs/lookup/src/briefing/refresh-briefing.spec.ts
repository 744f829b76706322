import { at, closeScenes, startScene } from '@issueops/scene';
import { refreshBriefing, sharedRefresh } from './refresh-briefing';

afterEach(closeScenes);

it('sessions that start together share one refresh, and a later one makes its own', async () => {
  const { github, repo } = await startScene();
  const reads = () => github.requests.filter(({ path }) => path.endsWith('/issues/132')).length;
  const since = Date.now() - 1;
  expect(await Promise.all([1, 2, 3].map(() => sharedRefresh(at(repo), since)))).toEqual([null, null, null]);
  expect(reads()).toBe(1);
  await sharedRefresh(at(repo), Date.now());
  expect(reads()).toBe(2);
});

it.each([
  ['evenly', (at: number) => at * 60],
  ['in bursts', (at: number) => Math.floor(at / 300) * 86_400 + Math.floor(at / 7)],
  ['in one second', () => 0],
])('a hook reads all of a long thread whose comments came %s, and drops what was deleted', async (_, secondOf) => {
  const { github, repo } = await startScene();
  const start = Date.now() - 5 * 86_400_000;
  for (let made = 0; made < 1000; made++) {
    const createdAt = new Date(start + secondOf(made) * 1000).toISOString().replace(/\.\d+/, '');
    const { id } = github.addComment(132, { body: `Comment ${made}.`, createdAt });
    if (made % 8 === 0) github.editComment(id, 'Edited today.');
  }
  const ids = async () => {
    expect(await refreshBriefing({ ...at(repo), deadline: Date.now() + 4900 })).toBeNull();
    return at(repo)
      .cache.issue(132)
      ?.posts.map(({ id }) => id);
  };
  expect(await ids()).toEqual([0, ...github.comments(132).map(({ id }) => id)]);
  github.deleteComment(github.comments(132)[700]!.id);
  expect(await ids()).toEqual([0, ...github.comments(132).map(({ id }) => id)]);
});
