import { join } from 'node:path';
import { allRecords, hasWholeHistory, memoryFolder, sync } from '@issueops/record-log';
import { at, closeScenes, marker, startScene } from '@issueops/scene';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { decide } from '@issueops/record-log/testing';
import { backgroundSync } from './background-sync';

afterEach(closeScenes);

it('reads the whole history', async () => {
  const { github, repo } = await startScene();
  for (let at = 0; at < 1100; at++) github.addComment(120, 'Talk.');
  await sync(at(repo));
  expect(hasWholeHistory(at(repo).cache)).toBe(false);
  await backgroundSync(at(repo), 'session');
  expect(hasWholeHistory(at(repo).cache)).toBe(true);
});

it('runs once for sessions that started together, and again for a later one', async () => {
  const { github, repo } = await startScene();
  const start = (id: string) =>
    at(repo).sessions.update(id, () => ({ last_sync_at: new Date(Date.now() - 1).toISOString() }));
  const listings = () => github.requests.filter(({ path }) => path.endsWith('/shop/issues/comments')).length;
  const ids = ['a', 'b', 'c', 'd'];
  ids.forEach(start);
  await Promise.all(ids.map((id) => backgroundSync(at(repo), id)));
  expect(listings()).toBe(1);
  start('later');
  await backgroundSync(at(repo), 'later');
  expect(listings()).toBe(2);
});

it('fetches again an issue whose file was lost or damaged', async () => {
  const { github, repo } = await startScene();
  github.addComment(120, { body: marker('use-jwt'), createdAt: '2020-01-01T00:00:00Z' });
  github.editIssue(120, { updatedAt: '2020-01-01T00:00:00Z' });
  await backgroundSync(at(repo), 'one');
  const file = join(at(repo).state.path, at(repo).cache.folder, 'issues/120.json');
  for (const damage of [() => rmSync(file), () => writeFileSync(file, '{')]) {
    damage();
    await backgroundSync(at(repo), 'two');
    expect(allRecords(at(repo))).toMatchObject([{ ref: '120/use-jwt' }]);
  }
});

it('restores a memory file that was deleted', async () => {
  const { repo } = await startScene();
  await decide(repo, { scope: 'cross-issue' });
  const file = join(memoryFolder(at(repo)), 'reference_use-sessions.md');
  rmSync(file);
  await backgroundSync(at(repo), 'one');
  expect(existsSync(file)).toBe(true);
});
