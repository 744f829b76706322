import { startGitHub } from '@issueops/rig';
import { at, closeScenes, marker, type Scene, startScene } from '@issueops/scene';
import { brief } from './brief';

const DOING = 'In Progress';
const ON = { enabled: true, number: 1 };
const CANNOT_FILTER = {
  status: 200,
  body: { errors: [{ message: 'No such argument.', extensions: { code: 'argumentNotAccepted' } }] },
};
let scene: Scene;
let project: ReturnType<Scene['github']['addProject']>;

beforeEach(async () => {
  scene = await startScene({ repo: { branch: 'main' } });
  scene.github.addIssue({ number: 7, labels: ['status:in-progress'] });
  scene.github.addComment(132, marker('login'));
  project = scene.github.addProject({
    items: [
      { number: 132, status: DOING },
      { number: 120, status: 'Todo' },
    ],
  });
});
afterEach(closeScenes);

async function briefed(projects: object, env = {}, deadline?: number) {
  scene.repo.settings({ projects });
  const workspace = { ...at(scene.repo, env), deadline };
  const view = await brief(workspace, {});
  const issues = [view.issue?.key, ...view.inProgress.map(({ number }) => number)];
  return { view, issues, problems: [...workspace.state.problems] };
}
const queries = () => scene.github.requests.filter(({ path }) => path === '/graphql');

test('no project is asked until projects.enabled is set', async () => {
  expect(await briefed({ number: 1 })).toMatchObject({ issues: [7], problems: [] });
  expect(queries()).toEqual([]);
});

test('the column comes before the label, each issue once, and its first is only a guess', async () => {
  scene.github.editIssue(132, { labels: ['status:in-progress'] });
  expect(await briefed(ON)).toMatchObject({
    issues: [132, 7],
    problems: [],
    view: { issue: { guess: true }, records: [{ slug: 'login' }] },
  });
});

test('projects.status picks the column, in any letter case', async () => {
  expect((await briefed({ ...ON, status: 'TODO' })).issues).toEqual([120, 7]);
});

test("projects.number and projects.owner pick the project, a user's too", async () => {
  scene.github.addProject({ owner: 'bob', number: 4, items: [{ number: 120, status: DOING }] });
  expect((await briefed({ ...ON, owner: 'bob', number: 4 })).issues).toEqual([120, 7]);
});

test("where the server cannot filter, every page is read, passing over drafts, pull requests, closed issues and other repositories'", async () => {
  const { github } = scene;
  github.addRepository('acme/other').addIssue({ number: 120 });
  github.fail({ path: /graphql/, times: 1, fault: CANNOT_FILTER });
  project.items.unshift(
    { number: github.addPullRequest({ head: 'work' }).number, status: DOING },
    { number: github.addIssue({ state: 'closed' }).number, status: DOING },
    { number: 120, repository: 'acme/other', status: DOING },
    { number: 120, status: null },
    ...Array.from({ length: 250 }, () => ({ status: DOING })),
  );
  expect((await briefed(ON)).issues).toEqual([132, 7]);
  expect(queries().map(({ body }) => String(body.query).includes('$filter'))).toEqual([true, false, false, false]);
});

test('the filter spares the pages of other columns, however the setting spells the column', async () => {
  project.items.unshift(...Array.from({ length: 250 }, () => ({ number: 120, status: 'Done' })));
  expect((await briefed({ ...ON, status: ' in progress ' })).issues).toEqual([132, 7]);
  expect(queries()).toHaveLength(1);
});

test('2,000 items in the column are read, and one more is refused with the fix', async () => {
  project.items = Array.from({ length: 2000 }, () => ({ number: 132, status: DOING }));
  expect(await briefed(ON)).toMatchObject({ issues: [132, 7], problems: [] });
  project.items.push({ number: 120, status: DOING });
  expect(await briefed(ON)).toMatchObject({ issues: [7], problems: [expect.stringContaining('Archive some')] });
});

test.each([
  [{ type: 'FORBIDDEN', message: 'Resource protected by organization SAML enforcement.' }, 'SAML enforcement'],
  [{ type: 'RATE_LIMIT', message: 'API rate limit already exceeded.' }, 'after 2100-01-01'],
])('the refusal %j is told with its cause', async (error, cause) => {
  const headers = { 'retry-after': String(Math.round((Date.parse('2100-01-01T12:00Z') - Date.now()) / 1000)) };
  scene.github.fail({ path: /graphql/, fault: { status: 200, headers, body: { errors: [error] } } });
  expect(await briefed(ON)).toMatchObject({ issues: [7], problems: [expect.stringContaining(cause)] });
});

test('a project that never answers leaves time to fetch the guess, from the column as last read', async () => {
  await briefed(ON);
  scene.github.fail({ path: /graphql/, fault: 'stall' });
  expect(await briefed(ON, {}, Date.now() + 4500)).toMatchObject({
    issues: [132, 7],
    problems: [expect.stringContaining('did not answer in time')],
    view: { caveat: null },
  });
});

test('the project is asked in the first round, before any request is answered', async () => {
  let release: () => void;
  const asked = new Promise<void>((resolve) => (release = resolve));
  scene.github.onRequest = ({ path }) => (path === '/graphql' ? release() : asked);
  expect(await briefed(ON)).toMatchObject({ issues: [132, 7], problems: [] });
});

test('GITHUB_GRAPHQL_URL overrides the address', async () => {
  const other = await startGitHub();
  try {
    other.addProject({ items: [{ number: other.addIssue({ number: 120 }).number, status: DOING }] });
    expect((await briefed(ON, { GITHUB_GRAPHQL_URL: `${other.url}/graphql` })).issues).toEqual([120, 7]);
    expect((await briefed(ON, { GITHUB_GRAPHQL_URL: 'nonsense' })).problems).toEqual([
      expect.stringContaining('GITHUB_GRAPHQL_URL is not a URL'),
    ]);
  } finally {
    await other.close();
  }
});
