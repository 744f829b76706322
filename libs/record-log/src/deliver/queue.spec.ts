import type { Checkout } from '@issueops/rig';
import { at, closeScenes, marker, SESSIONS, startScene } from '@issueops/scene';
import { decide, listed, refs } from '../../fixtures/testing';
import { sync } from '../sync';
import { link } from '../write/link';
import { publish } from '../write/publish';
import { record } from '../write/record';
import { retire } from '../write/retire';
import { withdraw } from '../write/withdraw';

afterEach(closeScenes);

const offline = (repo: Checkout) => at(repo, { GH_TOKEN: undefined });
const JWT = { slug: 'use-jwt', what: 'Use tokens.' };

describe("a teammate's decision that took the slug of a queued one", () => {
  it.each<[string, (repo: Checkout) => Promise<unknown>]>([
    ['retirement', (repo) => retire(offline(repo), 'use-sessions', {})],
    ['reversal', (repo) => record(offline(repo), { ...JWT, supersedes: ['use-sessions'] }, {})],
    [
      'reversal from another issue',
      (repo) => record(offline(repo), { ...JWT, supersedes: ['132/use-sessions'] }, { issue: 120 }),
    ],
    [
      'reversal by a link',
      async (repo) => {
        await record(offline(repo), JWT, {});
        await link(offline(repo), 'use-jwt', 'supersedes', 'use-sessions');
      },
    ],
  ])("is untouched by the queued one's %s", async (_, end) => {
    const { github, repo } = await startScene();
    github.addComment(132, { author: 'bob', body: marker('use-sessions'), createdAt: '2024-01-01T00:00:00Z' });
    github.fail({ fault: 503 });
    await record(offline(repo), SESSIONS, {});
    await end(repo);
    github.heal();
    expect((await sync(at(repo))).queued).toBe(0);

    for (const clone of [repo, repo.clone()]) {
      await sync(at(clone));
      expect(await listed(clone)).toContainEqual(expect.objectContaining({ ref: '132/use-sessions', author: 'bob' }));
    }
  });
});

it('a note that was resolved can be made again by a clone that had not fetched it', async () => {
  const { repo } = await startScene();
  const blocker = { kind: 'blocker', text: 'Staging is down.' } as const;
  await record(at(repo), blocker, {});
  await retire(at(repo), 'staging-is-down', {});
  await record(at(repo.clone()), blocker, {});
  expect(await refs(repo)).toEqual(['132/staging-is-down-2']);
});

it.each<[string, (repo: Checkout) => Promise<unknown>]>([
  ['retired', (repo) => retire(at(repo), 'use-sessions', {})],
  ['replaced', (repo) => decide(repo, { ...JWT, supersedes: ['use-sessions'] })],
])('a decision is in force though an earlier one of its slug was %s and then deleted', async (_, end) => {
  const { github, repo } = await startScene();
  const { record: first } = await decide(repo);
  await end(repo);
  github.deleteComment(first.commentId as number);
  expect((await decide(repo, { what: 'Keep them in Redis.' })).record.status).toBe('active');
  expect(await refs(repo.clone())).toContain('132/use-sessions');
});

describe('a record whose post was stored without an answer', () => {
  async function startInDoubt() {
    const scene = await startScene();
    const { github, repo } = scene;
    github.onRequest = ({ method }) => (method === 'POST' ? 'store-then-502' : github.comments()[0] && 503);
    expect((await decide(repo)).record.delivery).toBe('queued');
    return scene;
  }

  it('is not filed under a second issue', async () => {
    const { github, repo } = await startInDoubt();
    const refile = () => publish(at(repo), ['use-sessions'], { issue: 120 });
    await expect(refile()).rejects.toThrow(/may already be on GitHub.*503/);
    github.onRequest = undefined;
    expect(await refile()).toMatchObject([{ outcome: 'skipped', record: { delivery: 'published' } }]);
    expect(github.comments()).toMatchObject([{ issue: 132 }]);
  });

  it('is not said to be discarded, even after another try', async () => {
    const { github, repo } = await startInDoubt();
    await publish(at(repo), ['use-sessions'], {});
    github.onRequest = undefined;
    expect(await withdraw(at(repo), ['use-sessions'], 'discarded')).toMatchObject([{ delivery: 'published' }]);
  });
});

describe('while a sync is sending the queue', () => {
  it.each<[string, (repo: Checkout) => Promise<unknown>]>([
    ['filing it under another issue', (repo) => publish(at(repo), ['use-sessions'], { issue: 120 })],
    ['publishing it', (repo) => publish(at(repo), ['use-sessions'], {})],
    ['aborting it', (repo) => withdraw(at(repo), ['use-sessions'], 'draft')],
  ])('a record is posted once in spite of %s', async (_, meddle) => {
    const { github, repo } = await startScene();
    await record(offline(repo), SESSIONS, {});
    let meddling: Promise<unknown> | undefined;
    github.onRequest = () => void (meddling ??= meddle(repo));
    await sync(at(repo));
    await meddling;
    expect(github.comments()).toHaveLength(1);
    expect(await listed(repo, { all: true })).toMatchObject([{ delivery: 'published' }]);
  });
});

it('a queue that meets the rate limit goes on later, in order and with its reversals', async () => {
  const { github, repo } = await startScene();
  const slugs = ['a', 'b', 'c', 'd'];
  for (const [index, slug] of slugs.entries())
    await record(offline(repo), { slug, what: slug, supersedes: slugs.slice(0, index).slice(-1) }, {});
  github.onRequest = ({ method }) =>
    method === 'POST' && github.comments().length === 2 ? 'rate-limit-429' : undefined;
  expect(await sync(at(repo))).toMatchObject({ sent: 2, queued: 2 });
  github.onRequest = undefined;
  await sync(at(repo));
  expect(github.comments().map(({ body }) => /## Decision: (\w)/.exec(body)?.[1])).toEqual(slugs);
  expect(await refs(repo.clone())).toEqual(['132/d']);
});

it.each(['discarded', 'draft'] as const)('a record that is withdrawn as %s takes its retirement along', async (to) => {
  const { repo } = await startScene();
  await decide(repo, {}, 999);
  await retire(at(repo), '999/use-sessions', {});
  await withdraw(at(repo), ['999/use-sessions'], to);
  expect(await sync(at(repo))).toMatchObject({ queued: 0, problems: [] });
});
