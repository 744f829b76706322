import { existsSync, readFileSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { PLUGIN_DIR } from '../../rig';
import { useStage, visit } from './stage';

const stage = useStage();
const INSTALL = /^issueops: Node\.js .*Install .*https:\/\/nodejs\.org[^\n]*$/;
const removeNode = (): void => rmSync(join(stage.repo.env.PATH!, 'node'));

describe('with no Node on the PATH', () => {
  it('the real client says once what to install', async () => {
    removeNode();
    expect((await visit(stage.repo, stage.model)).told).toMatch(INSTALL);
  });

  const powerShell = (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, 'pwsh'))
    .find(existsSync);
  const shells = [
    [it, 'bash', ['bash', '-c']],
    [
      powerShell ? it : it.skip,
      'PowerShell (skipped unless pwsh is on the PATH)',
      [powerShell ?? '', '-NoProfile', '-NonInteractive', '-Command'],
    ],
  ] as const;
  for (const [test, name, [shell, ...flags]] of shells)
    test(`${name} says the same, and nothing once Node is there`, async () => {
      const { hooks } = JSON.parse(readFileSync(join(PLUGIN_DIR, 'hooks/hooks.json'), 'utf8')) as {
        hooks: { SessionStart: { hooks: { command: string; args?: string[] }[] }[] };
      };
      const { command } = hooks.SessionStart.flatMap((group) => group.hooks).find(({ args }) => !args)!;
      const env = { POWERSHELL_TELEMETRY_OPTOUT: '1', POWERSHELL_UPDATECHECK: 'Off' };
      const run = () => stage.repo.run(shell, [...flags, command], { env });
      expect(await run()).toEqual({ code: 0, stdout: '', stderr: '' });
      removeNode();
      const { stdout, ...rest } = await run();
      expect(rest).toEqual({ code: 0, stderr: '' });
      expect(JSON.parse(stdout)).toEqual({ systemMessage: expect.stringMatching(INSTALL) });
    });
});

describe('with a Node that is too old', () => {
  function reporting(version: string): { env: { NODE_OPTIONS: string } } {
    const script = `Object.defineProperty(process.versions, 'node', { value: '${version}' });`;
    return { env: { NODE_OPTIONS: `--require ${stage.repo.write(join(stage.repo.home, 'version.js'), script)}` } };
  }

  it.each(['18.20.8', '20.9.0'])(
    '%s is named as a session starts and by a command, and other hooks are silent',
    async (version) => {
      const { repo } = stage;
      const old = reporting(version);
      expect(await repo.hook('SessionStart', {}, old)).toMatchObject({
        code: 0,
        systemMessage: expect.stringMatching(INSTALL),
      });
      const prompt = { prompt: 'What does {"source":"startup"} mean?' };
      expect(await repo.hook('UserPromptSubmit', prompt, old)).toMatchObject({ code: 0, stdout: '', stderr: '' });
      expect(await repo.cli(['doctor'], old)).toMatchObject({ code: 1, stderr: expect.stringContaining(version) });
    },
  );

  it.each(['cli.js', 'hook.js'])('%s has none of the operators that Node 12 cannot parse', async (script) => {
    const { transform } = await import('esbuild');
    const code = readFileSync(join(PLUGIN_DIR, 'dist', script), 'utf8');
    const [old, current] = await Promise.all(['node12', 'node20'].map((target) => transform(code, { target })));
    expect(old!.code === current!.code).toBe(true);
  });

  it('one that cannot require an ES module is told which can', async () => {
    const env = { NODE_OPTIONS: '--no-experimental-require-module' };
    expect((await stage.repo.cli(['doctor'], { env })).stdout).toContain(
      'cannot require an ES module. Use Node.js 20.19',
    );
  });
});
