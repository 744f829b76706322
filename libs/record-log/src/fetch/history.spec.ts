import { at, closeScenes, marker, startScene } from '@issueops/scene';
import { decide, refs } from '../../fixtures/testing';
import { sync } from '../sync';
import { hasWholeHistory } from './history';

afterEach(closeScenes);

/** A scene whose clock moves a second with each comment of `talk`. */
async function startClocked() {
  let now = Date.now() - 86_400_000;
  const scene = await startScene({ github: { now: () => now } });
  const chat = scene.github.addIssue().number;
  const talk = (count: number) =>
    Array.from({ length: count }, () => ((now += 1000), scene.github.addComment(chat, 'Talk.')));
  return { ...scene, talk };
}

it('a clone that the rate limit leaves behind says so, and catches up over several syncs', async () => {
  const { github, repo, talk } = await startClocked();
  await decide(repo, { slug: 'use-jwt' }, 120);
  await sync(at(repo));
  github.addComment(132, `> Replaces \`use-jwt\` from #120\n\n${marker('use-sessions')}`);
  talk(1500);
  const syncWithFewRequests = async () => {
    github.rateLimitRemaining = 114;
    await sync(at(repo), { all: true });
    return hasWholeHistory(at(repo).cache);
  };
  expect(await syncWithFewRequests()).toBe(false);
  for (let round = 0; round < 5 && !(await syncWithFewRequests()); round++);
  expect(hasWholeHistory(at(repo).cache)).toBe(true);
  expect(await refs(repo, { all: true })).toEqual(['132/use-sessions']);
});

it.each([1, 250])('skips nothing when %d comments are deleted between two parts of the history', async (count) => {
  const { github, repo, talk } = await startClocked();
  talk(300);
  github.addComment(120, marker('use-jwt'));
  const later = talk(1000);
  await sync(at(repo));
  for (const { id } of later.slice(500, 500 + count)) github.deleteComment(id);
  await sync(at(repo), { all: true });
  expect(await refs(repo, { all: true })).toEqual(['120/use-jwt']);
});
