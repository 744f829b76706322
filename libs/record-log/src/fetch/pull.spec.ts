import type { FakeGitHub } from '@issueops/rig';
import { at, closeScenes, marker, type Scene, startScene } from '@issueops/scene';
import { refs } from '../../fixtures/testing';
import { sync } from '../sync';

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

it('reports its progress after every page', async () => {
  const { repo } = await withHistory();
  const seen: number[] = [];
  await sync(at(repo), { all: true, onProgress: ({ comments }) => seen.push(comments) });
  expect(seen).toEqual([100, 200, 300, 350, 350]);
});

it.each([
  ['history', false],
  ['a backlog of changes', true],
])('leaves 100 requests of the rate limit while reading %s, and misses nothing later', async (_, syncedBefore) => {
  const { github, repo } = await startScene();
  if (syncedBefore) await sync(at(repo));
  talk(github, syncedBefore ? undefined : '2024-01-01T00:00:00Z');
  github.rateLimitRemaining = 104;
  expect((await sync(at(repo), { all: true })).fetched).toMatchObject({ paused: true, complete: false });
  expect(github.rateLimitRemaining).toBe(100);

  github.rateLimitRemaining = 5000;
  expect((await sync(at(repo), { all: true })).fetched).toMatchObject({ paused: false, complete: true });
  expect(await refs(repo, { all: true })).toEqual(ALL);
});

it('rechecks no more issues than the rate limit can spare', async () => {
  const { github, repo } = await startScene();
  for (let at = 0; at < 20; at++) github.addComment(github.addIssue({}).number, { body: marker('one') });
  github.rateLimitRemaining = 112;
  expect((await sync(at(repo), { all: true })).records).toBe(20);
  expect(github.rateLimitRemaining).toBeGreaterThanOrEqual(100);
});

it('keeps what it read when GitHub refuses for the rate limit, and says why it stopped', async () => {
  const { github, repo } = await withHistory();
  github.onRequest = () => (historyPages(github).length > 2 ? 'rate-limit-403' : undefined);
  const { problems, records } = await sync(at(repo), { all: true });
  expect(problems).toEqual([expect.stringMatching(/rate limit/i)]);
  expect(records).toBe(2);
  expect(historyPages(github)).toHaveLength(3);
});
