import { brief } from '@issueops/lookup';
import { at, closeScenes, marker, type Scene, startScene } from '@issueops/scene';
import { diagnose } from './diagnose';

const DOING = 'In Progress';
const ON = { enabled: true, number: 1 };
let scene: Scene;

beforeEach(async () => {
  scene = await startScene({ repo: { branch: 'main' } });
  scene.github.addIssue({ number: 7, labels: ['status:in-progress'] });
  scene.github.addComment(132, marker('login'));
  scene.github.addProject({
    items: [
      { number: 132, status: DOING },
      { number: 120, status: 'Todo' },
    ],
  });
});
afterEach(closeScenes);

async function briefed(projects: object) {
  scene.repo.settings({ projects });
  const workspace = at(scene.repo);
  const view = await brief(workspace, {});
  const issues = [view.issue?.key, ...view.inProgress.map(({ number }) => number)];
  return { view, issues, problems: [...workspace.state.problems] };
}

test.each([
  ['a token without the scope', ON, false, 'gh auth refresh -s read:project'],
  ['a wrong number', { ...ON, number: 9 }, true, 'Check issueops.projects.number'],
  ['a wrong owner', { ...ON, owner: 'nobody' }, true, 'issueops.projects.owner'],
  ['no number', { enabled: true }, true, 'Set issueops.projects.number'],
  ['a wrong column', { ...ON, status: 'Doing' }, true, 'one of "Todo", "In Progress", "Done"'],
])('%s gets one message and the rest of the briefing, and doctor names it', async (_, projects, readsProjects, fix) => {
  scene.github.addUser({ login: 'alice', permission: 'admin', readsProjects });
  const detail = expect.stringContaining(fix);
  expect(await briefed(projects)).toMatchObject({ issues: [7], problems: [detail], view: { caveat: null } });
  expect(await diagnose(scene.repo.path, scene.repo.env)).toContainEqual({
    check: 'projects',
    status: 'failed',
    detail,
  });
});
