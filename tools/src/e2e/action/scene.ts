import { afterAll, afterEach, beforeAll, beforeEach } from '@jest/globals';
import { type Checkout, createSandbox, type FakeGitHub, type Sandbox, startGitHub } from '../../rig';

export const BOT = 'github-actions[bot]';
export const RULES_FILE = '.claude-issueops/issue-rules.yaml';
const RULES = `version: 1
rules:
  - id: kind
    require: { labels: { oneOf: [bug, enhancement] } }
    message: Ask @bob if unsure.
  - id: capital
    severity: warning
    require: { title: { pattern: '^[A-Z]' } }
`;

export interface Scene {
  sandbox: Sandbox;
  github: FakeGitHub;
  repo: Checkout;
}

/** For each test, a repository with two rules: an error without a kind label, a warning for a lower-case title. */
export function useScene(): Scene {
  const scene = {} as Scene;
  beforeAll(() => {
    scene.sandbox = createSandbox();
  });
  afterAll(() => scene.sandbox.dispose());
  beforeEach(async () => {
    scene.github = await startGitHub();
    scene.repo = scene.sandbox.repo({ env: { GITHUB_API_URL: scene.github.url } });
    scene.repo.write(RULES_FILE, RULES);
  });
  afterEach(() => scene.github.close());
  return scene;
}
