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

  // Known fault: `isPrivileged` does not cover `fallbackSummary`.
  it.failing('cannot turn on the automatic handoffs that the user turned off', () => {
    expect(projectWith({ fallbackSummary: false }, { fallbackSummary: true })?.settings.fallbackSummary).toBe(false);
  });

  // Known fault: `null` is never checked, and `repo` is checked only for a host.
  it.failing('cannot send records away from the repository that the user chose for them', () => {
    expect(projectWith({ repo: 'acme/private-notes' }, { repo: null })?.settings.repo).toBe('acme/private-notes');
  });
});
