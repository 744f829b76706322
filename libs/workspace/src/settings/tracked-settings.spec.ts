import { createSandbox, type Sandbox } from '@issueops/rig';
import { findProject } from '../project';

let sandbox: Sandbox;
beforeEach(() => {
  sandbox = createSandbox();
});
afterEach(() => sandbox.dispose());

function projectWith(user: object, tracked: object, layer: 'project' | 'local' = 'project') {
  const repo = sandbox.repo();
  repo.settings(user, 'user');
  repo.settings(tracked, layer);
  repo.commit('Configure');
  return findProject(repo.path, repo.env);
}

describe("a repository's tracked settings", () => {
  it.each(['project', 'local'] as const)('cannot turn on autoCapture from the %s file', (layer) => {
    expect(projectWith({}, { autoCapture: 'team' }, layer)).toMatchObject({
      settings: { autoCapture: 'off' },
      captureChosenHere: false,
    });
  });

  it('cannot turn on the automatic handoffs that the user turned off', () => {
    expect(projectWith({ fallbackSummary: false }, { fallbackSummary: true })?.settings.fallbackSummary).toBe(false);
  });
});
