import { join } from 'node:path';
import { WORKSPACE_ROOT } from './rig/locations';
import { createSandbox, type Sandbox } from './rig/sandbox';

let sandbox: Sandbox;
let node: (args: string[], input?: string) => Promise<string>;

beforeAll(async () => {
  sandbox = createSandbox();
  const shell = sandbox.repo();
  const env = {
    NX_WORKSPACE_DATA_DIRECTORY: join(sandbox.root, 'nx-data'),
    NX_CACHE_DIRECTORY: join(sandbox.root, 'nx-cache'),
    NX_ISOLATE_PLUGINS: 'false',
  };
  node = async (args, input) => {
    const { stdout, stderr } = await shell.run('node', args, { cwd: WORKSPACE_ROOT, env, input });
    if (!stdout) throw new Error(stderr);
    return stdout;
  };
  // Without a project graph on disk the rule passes everything.
  await node(['node_modules/.bin/nx', 'show', 'projects']);
});
afterAll(() => sandbox.dispose());

/** Lints the imports as if they stood in that project, and returns those that the boundary rule refuses. */
async function refusedIn(project: string, imports: string[]): Promise<string[]> {
  const args = ['--format', 'json', '--stdin', '--stdin-filename', `${project}/src/probe.mjs`];
  const report = await node(
    ['node_modules/.bin/eslint', ...args],
    imports.map((name) => `import '${name}';`).join('\n'),
  );
  const [{ messages }] = JSON.parse(report) as [{ messages: { ruleId: string; line: number }[] }];
  return messages
    .filter(({ ruleId }) => ruleId === '@nx/enforce-module-boundaries')
    .map(({ line }) => imports[line - 1]!);
}

describe('the boundary rule', () => {
  it('lets a lib import only the libs in its row, and keeps Octokit out of it', async () => {
    const forbidden = ['@issueops/github', '@octokit/rest'];
    expect(await refusedIn('libs/recall', ['@issueops/records', 'yaml', ...forbidden])).toEqual(forbidden);
  });

  it('lets libs/github import Octokit, and no other lib', async () => {
    expect(await refusedIn('libs/github', ['@octokit/rest', '@issueops/records'])).toEqual(['@issueops/records']);
  });

  it('lets an app import libs, but not Octokit', async () => {
    expect(await refusedIn('apps/cli', ['@issueops/lookup', '@octokit/rest'])).toEqual(['@octokit/rest']);
  });
});
