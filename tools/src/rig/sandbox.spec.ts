import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createSandbox, type Sandbox } from './sandbox';

let sandbox: Sandbox;
beforeEach(() => void (sandbox = createSandbox()));
afterEach(() => sandbox.dispose());

describe('a sandbox', () => {
  it('offers node, npm and git, but no gh', async () => {
    const script = 'node -v && npm -v && git --version && ! command -v gh';
    expect(await sandbox.repo().run('sh', ['-c', script])).toMatchObject({ code: 0, stderr: '' });
  });

  it("gives a teammate's clone the branch, the commits and the remote, and another home", () => {
    const repo = sandbox.repo({ name: 'my shöp', branch: 'feat/132-auth' });
    repo.settings({ publish: 'never' });
    repo.commit('Add settings');
    const clone = repo.clone();

    expect(clone.git('branch', '--show-current')).toBe('feat/132-auth');
    expect(clone.git('remote', 'get-url', 'origin')).toBe('https://github.com/acme/shop.git');
    expect(readFileSync(join(clone.path, '.claude/settings.json'), 'utf8')).toContain('never');
    expect(clone.home).not.toBe(repo.home);
    expect(sandbox.repo({ remote: null }).clone().git('remote')).toBe('');
  });

  it('makes work trees on new and on existing branches', () => {
    const repo = sandbox.repo({ branch: 'feat/1-a' });
    for (const branch of ['main', 'fix/2-b'])
      expect(repo.worktree(branch).git('branch', '--show-current')).toBe(branch);
  });

  it('ends the children that a test left open, and removes everything', async () => {
    const other = createSandbox();
    const child = other.repo().spawn('cat', []);
    await other.dispose();

    expect(child.signalCode).toBe('SIGKILL');
    expect(existsSync(other.root)).toBe(false);
  });
});
