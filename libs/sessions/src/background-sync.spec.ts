import { hasWholeHistory } from '@issueops/record-log';
import { at, closeScenes, startScene } from '@issueops/scene';
import { withLock } from '@issueops/store';
import { backgroundSync } from './background-sync';

afterEach(closeScenes);

it('reads the whole history, unless another process is doing so', async () => {
  const { github, repo } = await startScene();
  for (let at = 0; at < 1100; at++) github.addComment(120, 'Talk.');
  await withLock(at(repo).state, 'history', 0, () => backgroundSync(at(repo), 'session'));
  expect(at(repo).cache.cursor().since).not.toBeNull();
  expect(hasWholeHistory(at(repo).cache)).toBe(false);
  await backgroundSync(at(repo), 'session');
  expect(hasWholeHistory(at(repo).cache)).toBe(true);
});
