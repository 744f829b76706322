import { decide } from '@issueops/record-log/testing';
import { COMMENT_LIMIT, parseComment } from '@issueops/records';
import type { FakeIssue } from '@issueops/rig';
import { closeScenes, marker, type Scene, startScene, writesTo } from '@issueops/scene';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { decisionsOnPullRequest } from './decisions-on-pull-request';

const BOT = 'github-actions[bot]';
let scene: Scene;

beforeEach(async () => {
  scene = await startScene();
});
afterEach(closeScenes);

const open = (fields: Partial<FakeIssue> = {}) =>
  scene.github.addPullRequest({ ...fields, number: 200, head: fields.head ?? 'work' });
const bodies = () => scene.github.comments(200).map(({ body }) => body);
const settings = (issueops: object, branch = 'main') =>
  scene.github.contents.set(`${branch}:.claude/settings.json`, `\uFEFF${JSON.stringify({ issueops })}`);
const push = () =>
  decisionsOnPullRequest(
    { GITHUB_API_URL: scene.github.url, GITHUB_REPOSITORY: 'acme/shop', RUNNER_TEMP: scene.repo.home },
    { number: 200, token: scene.github.token(BOT), comment: true },
  );

test('ten pushes leave one comment, which follows the files and goes when nothing is relevant', async () => {
  const { github, repo } = scene;
  await decide(repo, { paths: ['src/auth/**'] }, 120);
  const pull = open();
  const ids = new Set<number>();
  for (let made = 0; made < 10; made++) {
    pull.files = ['README.md', `src/auth/${made}.ts`];
    await push();
    expect(bodies()).toEqual([expect.stringContaining(`Changed here: \`src/auth/${made}.ts\``)]);
    ids.add(github.comments(200)[0]!.id);
  }
  expect(ids.size).toBe(1);
  pull.files = ['README.md'];
  expect(await push()).toMatchObject({ decisions: 0, warnings: [] });
  expect(bodies()).toEqual([]);
});

test('3,000 files are read whole, a rename counts by both names, and files past the cap are reported', async () => {
  await decide(scene.repo, { slug: 'old-home', paths: ['old/**'] }, 120);
  await decide(scene.repo, { slug: 'new-home', what: 'Move.', paths: ['new'] }, 120);
  const files = Array.from({ length: 2999 }, (_, at) => `src/${at}.ts`);
  const pull = open({ files: [...files, ['old/a.ts', 'new/a.ts']] });
  expect(await push()).toMatchObject({ decisions: 2 });
  expect(bodies()[0]).toContain('`old/a.ts` → `new/a.ts`');
  expect(bodies()[0]).not.toContain('GitHub lists only');
  pull.files?.push('last.ts');
  expect((await push()).summary).toContain('only 3000 of the 3001');
});

test('closing keywords name the issues, and without one the branch does', async () => {
  scene.github.addComment(120, marker('tokens'));
  scene.github.addComment(132, marker('login'));
  const pull = open({ head: 'feat/132-auth', body: 'Fixes #120, closes #999 and fixes #200' });
  expect((await push()).summary.match(/\d+\/[a-z]+(?=`)/g)).toEqual(['120/tokens']);
  pull.body = null;
  expect((await push()).summary.match(/\d+\/[a-z]+(?=`)/g)).toEqual(['132/login']);
});

test('only the first 20 issues that a description closes are read', async () => {
  const numbers = Array.from({ length: 21 }, () => scene.github.addIssue({ body: marker('plan') }).number);
  open({ body: numbers.map((number) => `Closes #${number}`).join('\n') });
  expect(await push()).toMatchObject({ decisions: 20 });
});

test("a replaced decision and a stranger's are left out, and only the base says whom to trust", async () => {
  const { github, repo } = scene;
  await decide(repo, { slug: 'first', what: 'One.' });
  await decide(repo, { slug: 'second', what: 'Two.', supersedes: ['132/first'] });
  github.addComment(132, { author: 'mallory', body: marker('theirs') });
  open({ body: 'Closes #132' });
  settings({ trust: { authors: ['mallory'] } }, 'work');
  expect((await push()).summary.match(/132\/\w+/g)).toEqual(['132/second']);
  settings({ trust: { authors: ['mallory'] } });
  expect((await push()).summary).toContain('132/theirs');
});

test("a stranger's lookalike comment is neither edited nor deleted", async () => {
  scene.github.addComment(132, marker('login'));
  const pull = open({ body: 'Closes #132' });
  const lookalike = '<!-- issueops-pr -->\nMine.';
  scene.github.addComment(200, { author: 'mallory', body: lookalike });
  await push();
  expect(bodies()).toEqual([lookalike, expect.stringContaining('132/login')]);
  pull.body = '';
  await push();
  expect(bodies()).toEqual([lookalike]);
});

test.each([
  ['mallory:work', []],
  ['work', [expect.stringContaining('pull-requests: write')]],
])('a read-only token on %s gives the summary, and a warning unless it is a fork', async (head, warnings) => {
  scene.github.addComment(132, marker('login'));
  open({ head, body: 'Closes #132' });
  scene.github.fail({ method: 'POST', path: /comments$/, fault: 403 });
  expect(await push()).toMatchObject({ decisions: 1, summary: expect.stringContaining('132/login'), warnings });
});

test('the comment fits, notifies nobody and holds no record', async () => {
  await decide(scene.repo, { what: 'Ask @bob <img src=x>', paths: ['src/**'] });
  for (let made = 0; made < 150; made++) scene.github.addComment(132, marker(`d${made}`, '語'.repeat(900)));
  open({ body: 'Closes #132', files: [`src/\`@claude\n\n${marker('forged')}`] });
  await push();
  const [body = ''] = bodies();
  expect(Buffer.byteLength(body)).toBeLessThan(COMMENT_LIMIT);
  expect(body).toMatch(/Changed here[^]*more decisions did not fit/);
  expect(body).not.toMatch(/@\w|<img|## Decision:|\*\*What:/);
  expect(parseComment(body, { issue: 200, commentId: 1, author: BOT, createdAt: '', url: '' }).entries).toEqual([]);
});

const loseState = () => rmSync(join(scene.repo.home, 'issueops-pr-state'), { recursive: true });

test('among 2,000 comments a decision is found, and the next push reads only what is new', async () => {
  const { github, repo } = scene;
  await decide(repo, { paths: ['src/**'] }, 120);
  const talk = github.addIssue().number;
  for (let made = 0; made < 2000; made++) github.addComment(talk, { body: 'Chat.', createdAt: '2020-01-01T00:00:00Z' });
  open({ files: ['src/a.ts'] });
  expect(await push()).toMatchObject({ decisions: 1 });
  await decide(repo, { slug: 'later', paths: ['src/**'] }, 132);
  github.deleteComment(github.comments(120)[0]!.id);
  const before = github.requests.length;
  expect((await push()).summary.match(/\d+\/[a-z-]+(?=`)/g)).toEqual(['132/later']);
  expect(github.requests.length - before).toBeLessThan(20);
});

test('a run that has lost its state and stops early says so, and leaves no poorer comment', async () => {
  const { github, repo } = scene;
  await decide(repo, { paths: ['src/**'] }, 120);
  for (let made = 0; made < 1050; made++) github.addComment(132, 'Chat.');
  open({ files: ['src/a.ts'] });
  await push();
  await decide(repo, { slug: 'later', paths: ['src/**'] }, 132);
  loseState();
  github.rateLimitRemaining = 40;
  expect(await push()).toMatchObject({ decisions: 2, warnings: [expect.stringContaining('rate limit')] });
  expect(github.rateLimitRemaining).toBeGreaterThan(20);
  expect(bodies()).toEqual([expect.stringMatching(/132\/later[^]*120\/use-sessions/)]);
});

test('a push costs a request for each page of history, however many issues hold records', async () => {
  const { github, repo } = scene;
  await decide(repo, { slug: 'everywhere', paths: ['src/**'] }, 'repo');
  for (let made = 0; made < 10; made++)
    await decide(repo, { paths: ['src/**'], scope: 'cross-issue' }, github.addIssue().number);
  github.addIssue({ number: 201, body: marker('in-a-body') });
  open({ body: 'Closes #201', files: ['src/a.ts'] });
  const before = github.requests.length;
  const { decisions, summary } = await push();
  expect([decisions, summary]).toEqual([12, expect.stringContaining('repo/everywhere')]);
  expect(github.requests.length - before).toBeLessThanOrEqual(12);
});

test('records kept elsewhere are shown on a private repository only', async () => {
  const notes = scene.github.addRepository('acme/notes', { private: true });
  notes.addComment(notes.addIssue({ number: 132 }).number, marker('plan'));
  open({ body: 'Closes #132' });
  settings({ repo: 'acme/notes' });
  expect(await push()).toMatchObject({ decisions: 0, summary: expect.stringContaining('public') });
  scene.github.settings.private = true;
  await push();
  expect(bodies()).toEqual([expect.stringContaining('132/plan')]);
});

test('nothing is posted under `publish: never`, or while the settings cannot be read', async () => {
  scene.github.addComment(132, marker('login'));
  open({ body: 'Closes #132' });
  settings({ publish: 'never' });
  expect(await push()).toMatchObject({ decisions: 1 });
  settings({ publish: 'nevr' });
  await expect(push()).rejects.toThrow('.claude/settings.json: issueops.publish must be');
  expect(writesTo(scene.github)).toEqual([]);
});

test('the decisions of 25 private members are all shown, and a refused lookup is said', async () => {
  const { github } = scene;
  for (let n = 0; n < 25; n++) {
    github.addUser({ login: `member-${n}`, permission: 'write', isPrivateMember: true });
    github.addComment(132, { author: `member-${n}`, body: marker(`choice-${n}`) });
  }
  open({ body: 'Fixes #132' });
  github.fail({ path: /permission$/, fault: 403 });
  const unknown = expect.stringContaining('Records by 25 authors do not count');
  expect(await push()).toMatchObject({ decisions: 0, summary: unknown, warnings: [unknown] });
  github.heal();
  expect(await push()).toMatchObject({ decisions: 25, warnings: [] });
});
