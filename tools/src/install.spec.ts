import { join } from 'node:path';
import { createSandbox, WORKSPACE_ROOT } from './rig';

const sandbox = createSandbox();
afterAll(() => sandbox.dispose());

const LOCKED = {
  '': {},
  'node_modules/runtime': { version: '1.0.0' },
  'node_modules/tool': { version: '1.0.0', dev: true },
  'node_modules/other-platform': { version: '1.0.0', optional: true },
};

/** Runs the script in a project that has these versions installed, with an npm that only says what it was asked. */
function install(wanted: string, installed: Record<string, string>, npmExitCode = 0) {
  const project = sandbox.repo();
  project.write('package-lock.json', JSON.stringify({ packages: LOCKED }));
  for (const [name, version] of Object.entries(installed))
    project.write(`node_modules/${name}/package.json`, JSON.stringify({ version }));
  const npm = project.write(
    'npm-cli.js',
    `console.log('ASKED', process.argv[2], process.argv[3]); process.exitCode = ${npmExitCode};`,
  );
  return project.run(process.execPath, [join(WORKSPACE_ROOT, 'tools/install.js'), wanted], {
    env: { npm_execpath: npm },
  });
}

test.each([
  ['a fresh clone gets only the runtime packages for the demo', 'runtime', {}, 'ci --omit=dev'],
  ['the tests add the tools to what the demo installed', 'all', { runtime: '1.0.0' }, 'ci --include=dev'],
  ['renewing an outdated package keeps the tools', 'runtime', { runtime: '0.9.0', tool: '1.0.0' }, 'ci --include=dev'],
  ['the demo does not need the tools', 'runtime', { runtime: '1.0.0' }, undefined],
  ['a complete install is left alone', 'all', { runtime: '1.0.0', tool: '1.0.0' }, undefined],
])('%s', async (_, wanted, installed, asked) => {
  const { code, stdout, stderr } = await install(wanted, installed);
  expect({ code, stdout, asked: /^ASKED (.*)/m.exec(stderr)?.[1] }).toEqual({ code: 0, stdout: '', asked });
});

test('a failed install stops the script that would follow', async () => {
  expect(await install('all', {}, 1)).toMatchObject({ code: 1, stderr: expect.stringContaining('The install failed') });
});
