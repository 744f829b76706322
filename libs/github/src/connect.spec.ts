import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import { startGitHub, type FakeGitHub, type Fault } from '@issueops/rig';
import { connect, type ConnectOptions, type GitHub } from './index';

const repository = { host: 'github.com', owner: 'acme', name: 'shop' };
let fake: FakeGitHub;
let github: GitHub;

const as = (login: string | null, options: Partial<ConnectOptions> = {}) =>
  connect({ repository, token: login && fake.token(login), env: { GITHUB_API_URL: fake.url }, ...options });
const failure = (reason: string, words: string | RegExp = 'acme/shop') => ({
  name: 'GitHubError',
  reason,
  message: expect.stringMatching(words),
});
const addComments = (count: number) => Array.from({ length: count }, (_, n) => fake.addComment(7, `note ${n}`).id);
const statuses = () => fake.requests.splice(0).map(({ status }) => status);

beforeEach(async () => {
  fake = await startGitHub();
  fake.addIssue({ number: 7 });
  github = await as('alice');
});
afterEach(() => fake.close());

describe('limits', () => {
  it('reads 100 pages of comments, and no more', async () => {
    const serve = (pages: number) => {
      fake.onRequest = ({ query }) => {
        const next = Number(query.page ?? 1) + 1;
        const link = next > pages ? '' : `<${fake.url}/more?page=${next}>; rel="next"`;
        return { status: 200, body: [], headers: { link } };
      };
      return github.comments(7);
    };
    expect((await serve(100)).pages).toHaveLength(100);
    await expect(serve(101)).rejects.toMatchObject(failure('server', 'never end'));
  });

  it.each(['identity', 'gzip'])('refuses a reply of over 64 MB, sent as %s', async (encoding) => {
    const bytes = Buffer.alloc(64 * 1024 * 1024 + 1, ' ');
    const server = createServer((_, response) => {
      response.setHeader('content-encoding', encoding).end(encoding === 'gzip' ? gzipSync(bytes, { level: 1 }) : bytes);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    try {
      const env = { GITHUB_API_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
      await expect((await as('alice', { env })).comments(7)).rejects.toMatchObject(failure('server', 'over 64 MB'));
    } finally {
      server.close().closeAllConnections();
    }
  });
});

describe('reading', () => {
  it('gives every field of an issue, and null while it is unchanged', async () => {
    const shown = { title: '認証', labels: ['bug'], assignees: ['bob'], milestone: 'v2', type: 'Task' };
    fake.editIssue(7, { ...shown, parent: 3, author: 'bob' });
    const first = await github.issue(7);
    expect(first?.issue).toMatchObject({
      ...shown,
      body: '',
      state: 'open',
      isPullRequest: false,
      parent: { repository: 'acme/shop', number: 3 },
      author: { login: 'bob', association: 'COLLABORATOR' },
      url: 'https://github.com/acme/shop/issues/7',
    });
    expect(await github.issue(7, first?.etag)).toBeNull();
    fake.addComment(7, 'more');
    expect((await github.issue(7, first?.etag))?.issue.number).toBe(7);
  });

  it('tells pull requests, hidden comments and deleted accounts apart', async () => {
    fake.addPullRequest({ number: 8, head: 'topic' });
    const { id } = fake.addComment(8, { body: 'spam', author: null, minimized: true });
    expect((await github.issue(8))?.issue.isPullRequest).toBe(true);
    const comment = await github.comment(id);
    expect(comment).toMatchObject({ issue: 8, minimized: true, author: { login: null } });
  });

  it('downloads only the pages of comments that changed', async () => {
    const ids = addComments(230);
    const first = await github.comments(7);
    expect(first.changed.map(({ id }) => id)).toEqual(ids);
    statuses();
    fake.editComment(ids[229]!, 'edited');
    fake.deleteComment(ids[228]!);
    const second = await github.comments(7, first.pages);
    expect(statuses()).toEqual([304, 304, 200]);
    expect(second.pages.flatMap((page) => page.ids)).toEqual(ids.toSpliced(228, 1));
    expect(second.changed).toHaveLength(29);
    expect(second.changed.at(-1)?.body).toBe('edited');
  });

  it('sees a page appear and vanish after a full page that is unchanged', async () => {
    const ids = addComments(100);
    const first = await github.comments(7);
    const { id } = fake.addComment(7, 'one more');
    const second = await github.comments(7, first.pages);
    expect(second.pages.flatMap((page) => page.ids)).toEqual([...ids, id]);
    fake.deleteComment(id);
    expect((await github.comments(7, second.pages)).pages.flatMap((page) => page.ids)).toEqual(ids);
  });

  it('pages through labelled issues without their pull requests', async () => {
    const labels = ['status:in-progress'];
    fake.addIssue({ number: 8, labels });
    fake.addIssue({ number: 9, labels, state: 'closed' });
    fake.addIssue({ number: 10, labels });
    fake.addPullRequest({ head: 'topic', labels });
    const first = await github.issuePage({ state: 'open', labels, perPage: 2 });
    const second = await github.issuePage({ next: first.next!.replace('%3A', ':') });
    expect([first, second].map(({ items }) => items.map(({ number }) => number))).toEqual([[10], [8]]);
    expect(second).toMatchObject({ next: null, remaining: 4998, serverTime: expect.stringMatching(/^\d{4}-.*Z$/) });
  });

  it("lists the repository's comments updated since a second, that second included", async () => {
    for (const second of [1, 2, 3])
      fake.addComment(7, { body: `${second}`, createdAt: `2026-01-01T00:00:0${second}Z` });
    const page = await github.commentPage({ since: '2026-01-01T00:00:02.900Z', sort: 'updated', direction: 'desc' });
    expect(page.items.map(({ body }) => body)).toEqual(['3', '2']);
  });

  it("prefers a branch's open pull request to a newer closed one", async () => {
    const { number } = fake.addPullRequest({ head: 'bob:fix/a#b', title: 'Fix', body: 'Closes #7' });
    fake.addPullRequest({ head: 'bob:fix/a#b', state: 'closed' });
    expect(await github.pullRequestFor('bob', 'fix/a#b')).toEqual({
      number,
      title: 'Fix',
      body: 'Closes #7',
      open: true,
      closedAt: null,
    });
    expect(await github.pullRequestFor('acme', 'fix/a#b')).toBeNull();
  });

  it('works under the path of an Enterprise Server', async () => {
    addComments(101);
    const enterprise = await as('alice', { env: { GITHUB_API_URL: `${fake.url}/api/v3/` } });
    expect((await enterprise.comments(7)).changed).toHaveLength(101);
  });
});

describe('a list of labels', () => {
  it('is read to its last page', async () => {
    fake.labels.push(...Array.from({ length: 101 }, (_, n) => `label ${n}`));
    expect(await github.labels()).toEqual(fake.labels);
  });

  it('ends at a link back to a page already read', async () => {
    const link = `<${fake.url}/repos/acme/shop/labels?per_page=100>; rel="next"`;
    fake.fail({ fault: { status: 200, body: [{ name: 'bug' }], headers: { link } } });
    expect(await github.labels()).toEqual(['bug']);
  });

  // Octokit's `paginate` takes each of these for an empty list.
  it.each<Fault>(['cut', 409, { status: 200 }, { status: 200, body: null }])('is not empty after %j', async (fault) => {
    fake.fail({ fault });
    await expect(github.labels()).rejects.toMatchObject({ name: 'GitHubError' });
  });
});

describe('identity', () => {
  it('names the viewer, except for Actions and without a token', async () => {
    const clients = await Promise.all(['bob', 'github-actions[bot]', null].map((login) => as(login)));
    expect(await Promise.all(clients.map((client) => client.viewer()))).toEqual(['bob', null, null]);
  });

  it('knows who can write', async () => {
    const outsider = await as('mallory');
    expect(await github.access()).toEqual({ canPush: true, hasIssues: true, isPrivate: false, defaultBranch: 'main' });
    expect(await outsider.access()).toMatchObject({ canPush: false, hasIssues: true });
    const answers = await Promise.all(['bob', 'mallory', 'nobody'].map((login) => github.canWrite(login)));
    expect(answers).toEqual([true, false, false]);
    expect(await outsider.canWrite('bob')).toBeNull();
    expect(await (await as('github-actions[bot]')).access()).toMatchObject({ canPush: null });
    expect(await (await as(null)).access()).toMatchObject({ canPush: false });
  });

  it.each<[Fault, string]>([
    ['rate-limit-403', 'rate-limit'],
    [{ status: 403, body: '<p>Blocked</p>' }, 'server'],
  ])('does not mistake %j for a missing permission', async (fault, reason) => {
    fake.fail({ fault });
    await expect(github.canWrite('bob')).rejects.toMatchObject(failure(reason));
    await expect(github.viewer()).rejects.toMatchObject(failure(reason));
  });

  it('reads without a token, and sends no write', async () => {
    const anonymous = await as(null);
    expect((await anonymous.issue(7))?.issue.number).toBe(7);
    await expect(anonymous.createComment(7, 'hi')).rejects.toMatchObject(failure('no-token', 'gh auth login'));
    expect(fake.requests).toMatchObject([{ method: 'GET', login: null }]);
  });

  it('reports a wrong or malformed token', async () => {
    await expect((await as(null, { token: 'stale' })).issue(7)).rejects.toMatchObject(failure('bad-token'));
    await expect(as(null, { token: 'a\nb' })).rejects.toMatchObject(failure('bad-token', 'stray'));
  });
});

describe('writing', () => {
  it('creates, updates and deletes a comment', async () => {
    const { id, body } = await github.createComment(7, '決定 {a} :b 🎉');
    expect(body).toBe('決定 {a} :b 🎉');
    await github.updateComment(id, 'second');
    expect(fake.comments(7)).toMatchObject([{ id, body: 'second', author: 'alice' }]);
    await github.deleteComment(id);
    await expect(github.comment(id)).rejects.toMatchObject(failure('not-found'));
  });

  it('creates and updates issues, showing where labels were dropped', async () => {
    const draft = { title: 'State', body: 'table', labels: ['issueops:state'] };
    const issue = await github.createIssue(draft);
    expect(issue).toMatchObject(draft);
    expect(await github.updateIssue(issue.number, { state: 'closed' })).toMatchObject({ ...draft, state: 'closed' });
    expect((await (await as('mallory')).createIssue(draft)).labels).toEqual([]);
  });

  it('refuses an oversize body', async () => {
    const body = 'x'.repeat(65_537);
    await expect(github.createComment(7, body)).rejects.toMatchObject(failure('invalid', 'too long'));
    await expect(github.updateIssue(7, { body })).rejects.toMatchObject(failure('invalid', 'Shorten'));
  });

  it.each<[string, string, () => unknown]>([
    ['locked', 'unlock', () => fake.editIssue(7, { locked: true })],
    ['comment-cap', '2,500', () => addComments(2500)],
    ['gone', 'deleted', () => fake.deleteIssue(7)],
    ['gone', 'turned off', () => (fake.settings.hasIssues = false)],
    ['not-found', 'cannot see', () => (fake.settings.private = true)],
    ['forbidden', 'Use a token', () => fake.fail({ fault: 403 })],
    ['offline', 'network', () => fake.close()],
  ])('fails as %s, naming the issue and saying "%s"', async (reason, words, arrange) => {
    await arrange();
    const posting = (await as('mallory')).createComment(7, 'hi');
    await expect(posting).rejects.toMatchObject(failure(reason, new RegExp(`acme/shop#7: .*${words}`)));
  });

  it.each<[Fault, number]>([
    ['rate-limit-403', 60],
    ['rate-limit-429', 1],
    [{ status: 403, body: { message: 'You have exceeded a secondary rate limit' } }, 1],
  ])('says when %j resets', async (fault, minutes) => {
    fake.fail({ fault });
    const error = await github.createComment(7, 'hi').catch((thrown) => thrown);
    expect(error).toMatchObject(failure('rate-limit'));
    expect(Math.round((Date.parse(error.retryAt) - Date.now()) / 60_000)).toBe(minutes);
  });
});

describe('a broken connection', () => {
  it.each<[Fault, string, number]>([
    ['store-then-502', 'server', 1],
    ['store-then-cut', 'offline', 1],
    ['store-then-stall', 'timeout', 1],
    ['cut', 'offline', 0],
    ['stall', 'timeout', 0],
    ['stall-body', 'timeout', 0],
    ['reset', 'offline', 0],
    [{ status: 200, body: '<p>Sign in to the network</p>' }, 'server', 0],
    [{ status: 200, body: '[{"id":', headers: { 'content-type': 'application/json' } }, 'server', 0],
    [{ status: 200, body: [{ id: 1 }] }, 'server', 0],
    [{ status: 200 }, 'server', 0],
    [{ status: 304 }, 'server', 0],
  ])('%j is never an empty list or a success, and is not retried', async (fault, reason, stored) => {
    const client = await as('alice', reason === 'timeout' ? { timeoutMs: 700 } : {});
    fake.fail({ fault });
    await expect(client.comments(7)).rejects.toMatchObject(failure(reason));
    await expect(client.createComment(7, 'hi')).rejects.toMatchObject(failure(reason));
    expect(fake.requests).toHaveLength(2);
    expect(fake.comments(7)).toHaveLength(stored);
  });

  it('fails the whole read when a later page fails', async () => {
    addComments(101);
    fake.onRequest = ({ query }) => (query.after ? 500 : undefined);
    await expect(github.comments(7)).rejects.toMatchObject(failure('server'));
  });

  it('aborts a request at the deadline, and starts none after it', async () => {
    fake.fail({ fault: 'stall', times: 1 });
    const withDeadline = await as('alice', { deadline: Date.now() + 200, timeoutMs: 600_000 });
    await expect(withDeadline.issue(7)).rejects.toMatchObject(failure('timeout'));
    const late = await as('alice', { deadline: Date.now() - 1 });
    await expect(late.createComment(7, 'hi')).rejects.toMatchObject(failure('timeout'));
    expect(fake.comments(7)).toEqual([]);
  });
});

describe('redirects', () => {
  it('keeps reading and writing in a renamed repository', async () => {
    fake.rename('globex/store');
    const { id } = await github.createComment(7, 'first');
    await github.updateComment(id, 'second');
    const { pages, changed } = await github.comments(7);
    expect(changed).toMatchObject([{ body: 'second' }]);
    expect(await github.comments(7, pages)).toEqual({ pages, changed: [] });
    expect((await github.issue(7))?.issue.url).toBe('https://github.com/globex/store/issues/7');
  });

  it('keeps a POST a POST after a 301', async () => {
    const location = `${fake.url}/repositories/${fake.id}/issues/7/comments`;
    fake.fail({ method: 'POST', times: 1, fault: { status: 301, headers: { location } } });
    await github.createComment(7, 'hi');
    expect(fake.comments(7)).toMatchObject([{ body: 'hi' }]);
  });

  it.each([7, 12])('reports an issue transferred to number %i elsewhere, and writes nothing there', async (number) => {
    const other = fake.addRepository('acme/billing');
    other.addIssue({ number: number - 1 });
    fake.transferIssue(7, other);
    const moved = {
      reason: 'moved',
      message: expect.stringContaining(`https://github.com/acme/billing/issues/${number}`),
    };
    await expect(github.issue(7)).rejects.toMatchObject(moved);
    await expect(github.comments(7)).rejects.toMatchObject(moved);
    await expect(github.createComment(7, 'hi')).rejects.toMatchObject(moved);
    await expect(github.updateIssue(7, { state: 'closed' })).rejects.toMatchObject(moved);
    expect(other.comments()).toEqual([]);
    expect(other.issue(number).state).toBe('open');
  });

  it('follows no redirect or link to another origin', async () => {
    const other = await startGitHub();
    const location = `${other.url}/repos/acme/shop/issues/7`;
    try {
      fake.fail({ times: 1, fault: { status: 307, headers: { location } } });
      fake.fail({ times: 1, fault: { status: 200, body: [], headers: { link: `<${location}>; rel="next"` } } });
      const refused = failure('server', 'not sent the token');
      await expect(github.issue(7)).rejects.toMatchObject(refused);
      await expect(github.comments(7)).rejects.toMatchObject(refused);
      await expect(github.issuePage({ next: location })).rejects.toMatchObject(refused);
      expect(other.requests).toEqual([]);
    } finally {
      await other.close();
    }
  });

  it('gives up on redirects and links that loop', async () => {
    const location = `${fake.url}/user`;
    fake.fail({ fault: { status: 302, headers: { location } } });
    await expect(github.viewer()).rejects.toMatchObject(failure('server', 'without end'));
    fake.heal();
    fake.fail({ fault: { status: 200, body: [], headers: { link: `<${location}>; rel="next"` } } });
    await expect(github.comments(7)).rejects.toMatchObject(failure('server', 'never end'));
  });
});
