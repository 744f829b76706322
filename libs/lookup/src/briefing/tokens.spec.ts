import { formatBriefing } from '@issueops/recall';
import { sync } from '@issueops/record-log';
import { decide, refs } from '@issueops/record-log/testing';
import type { Checkout, FakeGitHub } from '@issueops/rig';
import { at, closeScenes, marker, startScene } from '@issueops/scene';
import { brief } from './brief';

afterEach(closeScenes);

const briefing = async (repo: Checkout): Promise<string> => formatBriefing(await brief(at(repo), {}), 6000);
const lookups = ({ requests }: FakeGitHub): number =>
  requests.filter(({ path }) => path.endsWith('/permission')).length;

function addPrivateMembers(github: FakeGitHub, count: number, issue = 132): void {
  for (let n = 0; n < count; n++) {
    github.addUser({ login: `member-${n}`, permission: 'write', isPrivateMember: true });
    github.addComment(issue, { author: `member-${n}`, body: marker(`choice-${n}`) });
  }
}

it('a cloud session syncs, briefs and records past 100 comments', async () => {
  const { github, repo } = await startScene({
    github: { cloudProxy: true },
    repo: { remote: 'http://local_proxy@127.0.0.1:9/git/acme/shop', branch: 'claude/fix-issue-132-Ab3dE' },
  });
  for (let n = 0; n < 250; n++) github.addComment(132, n % 120 ? `Note ${n}` : marker(`choice-${n}`));
  expect(await sync(at(repo))).toMatchObject({ problems: [], records: 3 });
  expect((await decide(repo)).record.delivery).toBe('published');
  expect(await brief(at(repo), {})).toMatchObject({ repository: 'acme/shop', caveat: null, records: { length: 4 } });
});

it('a token with access to issues alone keeps its briefing on a branch that names no issue', async () => {
  const { github, repo } = await startScene({ github: { private: true }, repo: { branch: 'tidy-up' } });
  github.addUser({ login: 'alice', permission: 'admin', grants: { issues: 'write' } });
  github.addComment(132, marker('use-redis'));
  repo.commit('Tidy up, fixes #132');
  const workspace = at(repo);
  expect(await brief(workspace, {})).toMatchObject({ caveat: null, records: [{ slug: 'use-redis' }] });
  expect([...workspace.state.problems]).toEqual([expect.stringContaining('"Pull requests: read"')]);
});

it('a token with access to issues alone still syncs when a pull request holds a record', async () => {
  const { github, repo } = await startScene({ github: { private: true } });
  github.addUser({ login: 'alice', permission: 'admin', grants: { issues: 'write' } });
  github.addComment(github.addIssue({ head: 'acme:tidy-up' }).number, marker('use-redis'));
  github.addUser({ login: 'carol', permission: 'write', association: 'NONE' });
  github.addComment(132, { author: 'carol', body: marker('use-tls') });
  const workspace = at(repo);
  expect(await sync(workspace)).toMatchObject({ problems: [], records: 2 });
  expect([...workspace.state.problems]).toEqual([expect.stringContaining('"Pull requests: read"')]);
});

describe("an app's token", () => {
  it.each([
    ['write', 'published', 1],
    ['read', 'queued', 0],
  ] as const)('that may %s issues leaves a record for the whole repository %s', async (issues, delivery, created) => {
    const { github, repo } = await startScene();
    github.addUser({ login: 'helper[bot]', permission: 'write', grants: { issues } });
    repo.settings({ trust: { authors: ['helper[bot]'] } });
    const { record } = await decide(repo.clone({ env: github.env('helper[bot]') }), {}, 'repo');
    expect([record.delivery, github.issues().length - 2]).toEqual([delivery, created]);
  });

  it('that may only read syncs without a problem, though the table of the state issue is out of date', async () => {
    const { github, repo } = await startScene();
    await decide(repo, {}, 'repo');
    github.addComment(133, marker('use-redis'));
    github.addUser({ login: 'helper[bot]', permission: 'write', grants: { issues: 'read' } });
    expect(await sync(at(repo, github.env('helper[bot]')))).toMatchObject({ problems: [], records: 2 });
  });
});

describe('private members', () => {
  it('are all looked up, however many batches that takes', async () => {
    const { github, repo } = await startScene();
    addPrivateMembers(github, 45);
    const ci = repo.clone({ env: github.env('github-actions[bot]') });
    expect(await brief(at(ci), {})).toMatchObject({ caveat: null, records: { length: 45 } });
    expect(lookups(github)).toBe(45);
  });

  it('whom the rate limit leaves unjudged are reported, and looked up by the next run', async () => {
    const { github, repo } = await startScene();
    addPrivateMembers(github, 25, 120);
    github.rateLimitRemaining = 520;
    const workspace = at(repo, github.env('github-actions[bot]'));
    expect((await sync(workspace)).records).toBe(20);
    expect([...workspace.state.problems]).toEqual([expect.stringMatching(/^Records by 5 authors \(member-/)]);
    expect((await brief(workspace, { offline: true })).caveat).toContain('Records by 5 authors do not count');
    expect((await sync(workspace)).records).toBe(25);
    expect((await brief(workspace, {})).caveat).toBeNull();
  });

  it('are unknown to a caller without push access, and the briefing says so', async () => {
    const { github, repo } = await startScene();
    addPrivateMembers(github, 1);
    const outside = repo.clone({ env: github.env('mallory') });
    const text = await briefing(outside);
    expect(text).toMatch(/unknown whether they have write access. GitHub refused.*trust\.authors/);
    expect(text).not.toContain('Nothing is recorded');
    outside.settings({ trust: { authors: ['member-0'] } }, 'local');
    expect(await brief(at(outside), {})).toMatchObject({ caveat: null, records: [{ slug: 'choice-0' }] });
  });

  it('are reported once to a caller without push access, and then only in the briefings that they concern', async () => {
    const { github, repo } = await startScene();
    addPrivateMembers(github, 1, 120);
    const outside = repo.clone({ env: github.env('mallory') });
    const [first, second] = [at(outside), at(outside)];
    await sync(first);
    await sync(second);
    expect([first.state.problems.size, second.state.problems.size]).toEqual([1, 0]);
    expect((await brief(at(outside), {})).caveat).toBeNull();

    addPrivateMembers(github, 1);
    const asked = lookups(github);
    expect((await brief(at(outside), {})).caveat).toContain('Records by 1 author');
    await decide(outside);
    expect(lookups(github)).toBe(asked);
  });

  it("count once a sync's lookup is answered, and a later refusal does not take that back", async () => {
    const { github, repo } = await startScene();
    github.addUser({ login: 'carol', permission: 'write', association: 'NONE' });
    github.addComment(132, { author: 'carol', body: marker('use-redis') });
    github.fail({ path: /permission$/, fault: 403, times: 1 });
    expect(await refs(repo)).toEqual([]);
    await sync(at(repo));
    expect(await refs(repo)).toEqual(['132/use-redis']);

    const workspace = at(repo);
    workspace.cache.updateFacts(() => ({ permissions: { carol: { write: true, checkedAt: 1 } } }));
    github.fail({ path: /permission$/, fault: 403 });
    expect((await brief(workspace, {})).records).toHaveLength(1);
    expect([...workspace.state.problems]).toEqual([]);
  });
});
