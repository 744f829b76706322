import type { FakeGitHub, Fault } from '@issueops/rig';
import { at, closeScenes, marker, SESSIONS, startScene, writesTo } from '@issueops/scene';
import { decide, listed, refs } from '../../fixtures/testing';
import { sync } from '../sync';
import { publish } from '../write/publish';
import { record } from '../write/record';
import { retire } from '../write/retire';

afterEach(closeScenes);

describe('a record is posted exactly once', () => {
  it.each<Fault>(['store-then-502', 'store-then-cut'])('when the post ends in %s', async (fault) => {
    const { github, repo } = await startScene();
    github.fail({ method: 'POST', fault, times: 1 });
    expect((await decide(repo)).record.delivery).toBe('published');
    expect(await sync(at(repo))).toMatchObject({ sent: 0, queued: 0, problems: [] });
    expect(github.comments()).toHaveLength(1);
  });

  it.each<Fault>(['store-then-stall', 'cut', 'reset', 502])('by the next sync after %s', async (fault) => {
    const { github, repo } = await startScene();
    github.fail({ method: 'POST', fault });
    const outcome = await record({ ...at(repo), deadline: Date.now() + 2000 }, SESSIONS, {});
    expect(outcome.record.delivery).toBe('queued');
    github.heal();
    expect(await sync(at(repo))).toMatchObject({ queued: 0, problems: [] });
    expect(github.comments()).toHaveLength(1);
  });

  it.each<Fault>([500, 404, 'cut', { status: 200, body: '<h1>Sign in to the Wi-Fi</h1>' }])(
    'when its reply is lost and reading the comments then gives %j',
    async (fault) => {
      const { github, repo } = await startScene();
      github.onRequest = ({ method, path }) => {
        if (method === 'POST') return 'store-then-502';
        return github.comments().length && path.endsWith('/132/comments') ? fault : undefined;
      };
      await decide(repo);
      expect((await sync(at(repo))).queued).toBe(1);
      github.onRequest = undefined;
      expect((await sync(at(repo))).queued).toBe(0);
      expect(writesTo(github)).toHaveLength(1);
    },
  );
});

describe('when GitHub refuses', () => {
  const cases: [string, (github: FakeGitHub) => unknown, RegExp][] = [
    ['a 403 rate limit', (github) => github.fail({ fault: 'rate-limit-403' }), /rate limit.*after 20/],
    ['a 429 rate limit', (github) => github.fail({ method: 'POST', fault: 'rate-limit-429' }), /rate limit/],
    ['a lock', (github) => github.editIssue(132, { locked: true }), /locked.*issueops publish/],
    ['a transfer', (github) => github.transferIssue(132, github.addRepository('acme/api')), /transferred.*acme\/api/],
    ['a deletion', (github) => github.deleteIssue(132), /deleted.*issueops publish/],
    ['a pull request', (github) => github.editIssue(132, { head: 'acme:x' }), /is a pull request/],
    ['no access', (github) => (github.settings.private = true), /token cannot see it/],
  ];

  it.each(cases)('for %s, the cause is named and the record kept', async (_, arrange, cause) => {
    const { github, repo } = await startScene({ repo: { env: { GH_TOKEN: 'fake-token-of-mallory' } } });
    arrange(github);
    const outcome = await decide(repo);
    expect(outcome).toMatchObject({ record: { delivery: 'queued' }, message: expect.stringMatching(cause) });
    expect(await refs(repo, { delivery: 'queued' })).toEqual(['132/use-sessions']);
    expect(github.requests.filter(({ status }) => status === 201)).toEqual([]);
  });

  it('one issue does not hold up another', async () => {
    const { github, repo } = await startScene();
    github.fail({ fault: 503 });
    await decide(repo, {}, 120);
    await decide(repo);
    github.heal();
    github.deleteIssue(120);
    expect(await sync(at(repo))).toMatchObject({ sent: 1, queued: 1, problems: [expect.stringMatching(/deleted/)] });
  });

  it('records move to another issue with their reversals and retirements', async () => {
    const { github, repo } = await startScene();
    github.deleteIssue(132);
    for (const slug of ['use-jwt', 'use-basic', 'use-cookies']) await decide(repo, { slug, what: slug });
    await decide(repo, { supersedes: ['use-jwt'] });
    await decide(repo, { slug: 'use-oauth', supersedes: ['use-basic'] });
    await retire(at(repo), 'use-cookies', {});
    await publish(at(repo), ['use-jwt', 'use-sessions', 'use-cookies', 'use-basic'], { issue: 120 });
    await publish(at(repo), ['use-oauth'], { issue: 120 });
    expect(await refs(repo.clone(), { issue: 120 })).toEqual(['120/use-oauth', '120/use-sessions']);
  });

  it('a retirement says that it has not reached GitHub', async () => {
    const { github, repo } = await startScene();
    await decide(repo);
    github.fail({ fault: 503 });
    expect((await retire(at(repo), 'use-sessions', {})).message).toMatch(/503.*only on this machine/);
  });
});

describe('a slug', () => {
  it('that a teammate took is refused, and nothing is left queued', async () => {
    const { github, repo } = await startScene();
    github.addComment(132, { author: 'bob', body: marker('use-sessions') });
    expect(await decide(repo)).toMatchObject({ outcome: 'refused', message: expect.stringContaining('--supersedes') });
    expect(await listed(repo, { status: 'all' })).toMatchObject([{ author: 'bob' }]);
  });

  it('that is replaced twice leaves one active decision', async () => {
    const { repo } = await startScene();
    await decide(repo);
    for (const what of ['In Redis.', 'In Postgres.', 'In Postgres.']) {
      await decide(repo, { what, supersedes: ['use-sessions'] });
    }
    expect(await listed(repo)).toMatchObject([{ ref: '132/use-sessions-3', what: 'In Postgres.' }]);
  });

  it('that something else already replaced gets a remark', async () => {
    const { repo } = await startScene();
    await decide(repo);
    await decide(repo, { slug: 'use-jwt', supersedes: ['use-sessions'] });
    const { message } = await decide(repo, { slug: 'use-oauth', supersedes: ['use-sessions'] });
    expect(message).toContain('already replaced by 132/use-jwt');
  });

  it("means the current issue's record, also when only another issue's is cached", async () => {
    const { github, repo } = await startScene();
    await decide(repo, { slug: 'use-jwt' }, 120);
    github.addComment(132, marker('use-jwt'));
    await decide(repo, { supersedes: ['use-jwt'] });
    expect(await refs(repo, { all: true })).toEqual(['120/use-jwt', '132/use-sessions']);
  });
});
