import { createSandbox } from '../../rig';

const REPORT_LOADED = "process.on('exit', () => console.error(Object.keys(require.cache).join('\\n')));";

test('`list` in local mode loads neither zod nor yaml, which `import` does', async () => {
  const sandbox = createSandbox();
  try {
    const repo = sandbox.repo();
    const env = { NODE_OPTIONS: `--require ${JSON.stringify(repo.write('report-loaded.cjs', REPORT_LOADED))}` };
    const loadedBy = async (...args: string[]): Promise<string[]> => {
      const { code, stderr } = await repo.cli(args, { env });
      expect(code).toBe(0);
      return ['yaml', 'zod'].filter((name) => stderr.replaceAll('\\', '/').includes(`/node_modules/${name}/`));
    };
    expect(await loadedBy('import', repo.write('queue.md', '---\nstatus: accepted\n---\n# Use one queue\n'))).toEqual([
      'yaml',
      'zod',
    ]);
    expect(await loadedBy('list')).toEqual([]);
  } finally {
    await sandbox.dispose();
  }
});
