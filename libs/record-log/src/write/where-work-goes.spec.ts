import { join } from 'node:path';
import { type Checkout, createSandbox, type FakeGitHub, type Sandbox, startGitHub } from '@issueops/rig';
import { currentIssue, findProject, openWorkspace, pinIssue } from '@issueops/workspace';
import { lookUpIssue } from '../fetch/look-up-issue';
import { destinationOf } from './destination';

let sandbox: Sandbox;
let github: FakeGitHub;
beforeAll(() => void (sandbox = createSandbox()));
afterAll(() => sandbox.dispose());
beforeEach(async () => {
  github = await startGitHub();
  github.addIssue({ number: 5, labels: ['status:in-progress'], updatedAt: '2026-03-02T00:00:00Z' });
  github.addIssue({ number: 6, labels: ['status:in-progress'], updatedAt: '2026-03-01T00:00:00Z' });
});
afterEach(() => github.close());

const on = (branch: string): Checkout => sandbox.repo({ branch, env: github.env() });
const open = ({ path, env }: Checkout, folder = '.') => openWorkspace(findProject(join(path, folder), env)!);

it('prefers the flag to a pin, a pin to the branch name, and that to the pull request, with no request', async () => {
  github.addPullRequest({ head: 'feat/132-auth', body: 'Closes #6' });
  const workspace = open(on('feat/132-auth'));
  pinIssue(workspace, 7);
  expect(await lookUpIssue(workspace, 8)).toMatchObject({ key: 8, guess: false });
  expect(await lookUpIssue(workspace)).toMatchObject({ key: 7, guess: false });
  pinIssue(workspace, null);
  expect(await lookUpIssue(workspace)).toMatchObject({ key: 132, guess: false });
  expect(github.requests).toEqual([]);
});

it("takes the issue that the branch's pull request closes, and remembers it offline", async () => {
  github.addPullRequest({ head: 'tidy', body: 'Follows #5. Fixes #6' });
  const checkout = on('tidy');
  expect(await destinationOf(open(checkout))).toBe(6);
  github.fail({ fault: 'reset' });
  expect(await destinationOf(open(checkout))).toBe(6);
});

it('does not choose among the issues that one pull request closes', async () => {
  const { number } = github.addPullRequest({ head: 'tidy', body: 'Fixes #6, closes #5' });
  expect(await destinationOf(open(on('tidy')))).toBe(number);
  github.editIssue(number, { state: 'closed' });
  expect(await destinationOf(open(on('tidy')))).toBeNull();
});

it('guesses the latest issue in progress, and writes there only once it is picked', async () => {
  const workspace = open(on('tidy'));
  expect(await lookUpIssue(workspace)).toMatchObject({ key: 5, guess: true });
  expect(await destinationOf(workspace)).toBeNull();
  pinIssue(workspace, 5);
  expect(await destinationOf(workspace)).toBe(5);
});

it('follows branch.fallback and branch.issuePattern', async () => {
  const checkout = on('T9/auth');
  checkout.settings({ branch: { fallback: 'none' } });
  expect(await lookUpIssue(open(checkout))).toBeNull();
  checkout.settings({ branch: { issuePattern: '^T(\\d+)/' } });
  expect(await lookUpIssue(open(checkout))).toMatchObject({ key: 9, guess: false });
});

it('keeps a pin with its branch, in state that work trees share', () => {
  const checkout = on('tidy');
  pinIssue(open(checkout), 7);
  checkout.git('switch', '--quiet', 'main');
  expect(currentIssue(open(checkout))).toBeNull();
  const worktree = checkout.worktree('tidy');
  worktree.write('src/deep/file.ts', '');
  expect(currentIssue(open(worktree, 'src/deep'))?.key).toBe(7);
});

it('stays with the branch during a rebase, and pins a detached HEAD by its work tree', () => {
  const checkout = on('feat/132-auth');
  checkout.commit('Work');
  expect(() => checkout.git('rebase', '--exec', 'false', 'main')).toThrow();
  expect(currentIssue(open(checkout))?.key).toBe(132);
  checkout.git('rebase', '--quit');
  expect(currentIssue(open(checkout))).toBeNull();
  pinIssue(open(checkout), 7);
  expect(currentIssue(open(checkout))?.key).toBe(7);
});

it('refuses a state folder whose files came with the repository', () => {
  const checkout = on('main');
  checkout.settings({ stateDir: 'state' });
  checkout.write('state/.gitignore', '*\n');
  checkout.write('state/outbox/5/note.json', '{}');
  checkout.git('add', '--force', 'state');
  expect(() => open(checkout)).toThrow(/stateDir.*git tracks/);
});
