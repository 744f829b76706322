import type { FakeGitHub } from '@issueops/rig';
import { at, closeScenes, marker, type Scene, startScene } from '@issueops/scene';
import { refs } from '../../fixtures/testing';
import { sync } from '../sync';
import { hasWholeHistory } from './history';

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

it('goes on through the history in the background, on a quarter of the rate limit each time', async () => {
  const { github, repo } = await startScene();
  const createdAt = '2024-01-01T00:00:00Z';
  github.addComment(120, { body: marker('oldest'), createdAt });
  for (let at = 0; at < 2400; at++) github.addComment(120, { body: 'Talk.', createdAt });
  github.rateLimitRemaining = 160;
  expect((await sync(at(repo), { background: true })).fetched).toMatchObject({ complete: false, paused: false });
  expect(historyPages(github).length).toBeLessThanOrEqual(15);
  expect(hasWholeHistory(at(repo).cache)).toBe(false);

  github.rateLimitRemaining = 5000;
  await sync(at(repo), { background: true });
  expect(await refs(repo, { all: true })).toEqual(['120/oldest']);
  expect(hasWholeHistory(at(repo).cache)).toBe(true);
});

it.each([
  ['history', false],
  ['a backlog of changes', true],
])('reads %s from the other end when GitHub pages no further', async (_, syncedBefore) => {
  const { github, repo } = await startScene();
  if (syncedBefore) await sync(at(repo));
  const start = syncedBefore ? Date.now() - 100_000 : Date.parse('2024-01-01T00:00:00Z');
  for (let at = 0; at < 350; at++) {
    // The first 150 share one second, which is more than a page.
    const createdAt = new Date(start + Math.max(0, at - 150) * 400).toISOString();
    github.addComment(120, { body: at % 100 ? 'Talk.' : marker(`at-${at}`), createdAt });
  }
  github.maxListingDepth = 200;
  expect(await sync(at(repo), { all: true })).toMatchObject({ problems: [], fetched: { complete: true } });
  expect(await refs(repo, { all: true })).toEqual(ALL);
});
