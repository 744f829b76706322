import { type FakeGitHub, type FakeUser, startGitHub } from '@issueops/rig';
import { connect, type GitHub } from './index';

let fake: FakeGitHub;
const as = (login: string): Promise<GitHub> =>
  connect({
    repository: { host: 'github.com', owner: 'acme', name: 'shop' },
    token: fake.token(login),
    env: fake.env(),
  });
const messageOf = (work: Promise<unknown>): Promise<string> =>
  work.then(
    () => 'It worked.',
    ({ message }: Error) => message,
  );

beforeEach(async () => {
  fake = await startGitHub({ private: true });
  fake.addIssue({ number: 7 });
  fake.addPullRequest({ number: 8, head: 'work' });
});
afterEach(() => fake.close());

describe("behind a cloud session's proxy", () => {
  beforeEach(() => void (fake.site.cloudProxy = true));

  it('every listing is read past its first page', async () => {
    const names = Array.from({ length: 101 }, (_, n) => `name-${n}`);
    fake.labels.push(...names);
    fake.editIssue(8, { files: names });
    for (const body of names) {
      fake.addIssue();
      fake.addComment(7, body);
      fake.addReview(8, { body });
      fake.addReviewComment(8, { body });
    }
    const github = await as('alice');
    const comments = github.comments(7).then(({ changed }) => changed);
    const lists = [comments, github.labels(), github.reviews(8), github.reviewComments(8), github.pullRequestFiles(8)];
    expect((await Promise.all(lists)).map(({ length }) => length)).toEqual([101, 101, 101, 101, 101]);

    const query = { sort: 'created', direction: 'asc', state: 'all' } as const;
    for (const [listing, rest] of [
      ['issuePage', 3],
      ['commentPage', 1],
      ['reviewCommentPage', 1],
    ] as const) {
      const { next } = await github[listing](query);
      expect((await github[listing]({ next: next! })).items).toHaveLength(rest);
    }
    expect(fake.requests.filter(({ status }) => status !== 200)).toEqual([]);
  });

  it('what needs GraphQL says so, or is left to REST', async () => {
    const github = await as('alice');
    const message = await messageOf(github.column({ owner: 'acme', number: 1, status: 'Todo' }));
    expect(message).toContain('GraphQL API, which is not served here');
    expect(message).not.toContain('token');
    expect(await github.reviewsOfMany([8])).toEqual(new Map());
  });

  it('a renamed repository is not blamed on the token', async () => {
    fake.rename('globex/store');
    expect(await messageOf((await as('alice')).labels())).toMatch(/renamed repository.*issueops\.repo if need be\.$/);
  });
});

describe('a 403', () => {
  it.each<[FakeUser['grants'], (github: GitHub) => Promise<unknown>, string]>([
    [{ issues: 'write' }, (github) => github.pullRequestFor('acme', 'work'), '"Pull requests: read".'],
    [{ issues: 'write' }, (github) => github.fileText('a.json', 'main'), '"Contents: read".'],
    [{ issues: 'write' }, (github) => github.createComment(8, 'hi'), '"Pull requests: write" for a pull request'],
    [{ issues: 'read' }, (github) => github.createComment(7, 'hi'), '"Issues: write" for an issue'],
    [{}, (github) => github.issuePage({ state: 'all' }), '"Issues: read".'],
  ])('to a token with %j names what is missing (%#)', async (grants, request, advice) => {
    fake.addUser({ login: 'carol', permission: 'write', grants });
    expect(await messageOf(request(await as('carol')))).toContain(advice);
  });

  it("to an app also gives the workflow's spelling", async () => {
    fake.addUser({ login: 'helper[bot]', permission: 'write', grants: {} });
    expect(await messageOf((await as('helper[bot]')).pullRequest(8))).toContain('`pull-requests: read`');
  });

  it.each([
    ['Resource not accessible by personal access token', undefined, /permission "Pull requests: read"\.$/],
    [
      'Resource not accessible by personal access token',
      'contents=read,checks=write',
      /"Contents: read" and "Checks: write"/,
    ],
    ['Resource protected by organization SAML enforcement.', 'pull_requests=read', /single sign-on\.$/],
    ['Must have admin rights to Repository.', 'pull_requests=read', /Ask a maintainer for it\.$/],
    ['Repository was archived so is read-only.', 'pull_requests=read', /Unarchive/],
    ['GitHub access is not enabled for this session.', undefined, /from a proxy/],
  ])('that says "%s" with the header %s gets its own advice', async (message, accepted, advice) => {
    const headers = accepted ? { 'x-accepted-github-permissions': accepted } : undefined;
    fake.fail({ fault: { status: 403, body: { message }, headers } });
    expect(await messageOf((await as('alice')).pullRequest(8))).toMatch(advice);
  });
});
