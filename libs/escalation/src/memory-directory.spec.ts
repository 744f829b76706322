import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createSandbox, runClaude, startModel, type Checkout, type Model, type Sandbox } from '@issueops/rig';
import { memoryDirectory, projectFolder } from './memory-directory';

let sandbox: Sandbox;
let model: Model;
beforeEach(async () => {
  sandbox = createSandbox();
  model = await startModel();
});
afterEach(async () => {
  await sandbox.dispose();
  await model.close();
});

async function expectClientToRead(checkout: Checkout, directory: string, cwd?: string) {
  checkout.write(join(directory, 'MEMORY.md'), '- Prices are in cents.\n');
  await runClaude(checkout, model, ['-p', 'hi'], { pluginDir: null, cwd });
  expect(model.requests[0]!.text).toContain('Prices are in cents.');
}

describe('the memory directory', () => {
  it('is the one that the client reads from a subdirectory of a worktree, given a link to the root', async () => {
    const repo = sandbox.repo({ name: 'my shöp 🛒' });
    const worktree = repo.worktree('feat/1-a');
    worktree.write('src/a.ts', '');
    const root = join(sandbox.root, 'link');
    symlinkSync(repo.path, root);
    await expectClientToRead(worktree, memoryDirectory({ root, env: repo.env }), 'src');
  });

  it('is the one that the client reads for a very long path under CLAUDE_CONFIG_DIR', async () => {
    const repo = sandbox.repo({ name: 'long'.repeat(55), env: { CLAUDE_CONFIG_DIR: join(sandbox.root, 'config') } });
    await expectClientToRead(repo, memoryDirectory({ root: repo.path, env: repo.env }));
  });

  it.each(['~/notes', 'relative/notes'])(
    'is the one that the client reads when set to %s',
    async (autoMemoryDirectory) => {
      const repo = sandbox.repo();
      repo.write(join(repo.home, '.claude/settings.json'), JSON.stringify({ autoMemoryDirectory }));
      await expectClientToRead(repo, memoryDirectory({ root: repo.path, env: repo.env, autoMemoryDirectory }));
    },
  );

  it.each([
    { CLAUDE_CONFIG_DIR: 'config', CLAUDE_CODE_PROJECT_DIR_NAME: 'Our_shop-1' },
    { CLAUDE_CONFIG_DIR: 'config', CLAUDE_CODE_PROJECT_DIR_NAME: '../shop' },
    { CLAUDE_CONFIG_DIR: 'config', CLAUDE_CODE_PROJECT_DIR_NAME: 'con' },
    { CLAUDE_CODE_PROJECT_DIR_NAME: 'shop' },
    { CLAUDE_CODE_REMOTE_MEMORY_DIR: 'remote' },
    { CLAUDE_CODE_REMOTE_MEMORY_DIR: 'remote', CLAUDE_CONFIG_DIR: 'config', CLAUDE_CODE_PROJECT_DIR_NAME: 'shop' },
  ])('is the one that the client reads with %j, and so is the folder of transcripts', async (variables) => {
    const placed = Object.entries(variables).map(([name, value]) => [
      name,
      name.endsWith('_DIR') ? join(sandbox.root, value) : value,
    ]);
    const repo = sandbox.repo({ env: Object.fromEntries(placed) as Record<string, string> });
    await expectClientToRead(repo, memoryDirectory({ root: repo.path, env: repo.env }));
    expect(readdirSync(projectFolder(repo.path, repo.env))).toContainEqual(expect.stringMatching(/\.jsonl$/));
  });

  it('is not guessed when there is no home', () => {
    expect(() => memoryDirectory({ root: sandbox.root, env: {} })).toThrow('Set HOME or CLAUDE_CONFIG_DIR');
  });
});
