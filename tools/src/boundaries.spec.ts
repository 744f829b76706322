import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createSandbox, type Sandbox, WORKSPACE_ROOT } from '@issueops/rig';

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

interface Message {
  ruleId: string;
  messageId: string;
  line: number;
}

/** Lints the lines as if they stood in that file. */
async function lint(file: string, lines: string[]): Promise<Message[]> {
  // The file is not on disk, so TypeScript cannot give the types that two of the rules need.
  const untyped = ['no-floating-promises', 'no-misused-promises'].map((rule) => `--rule=@typescript-eslint/${rule}:0`);
  const args = ['--format=json', '--parser-options=project:false', ...untyped, '--stdin', '--stdin-filename', file];
  const report = await node(['node_modules/.bin/eslint', ...args], lines.join('\n'));
  return (JSON.parse(report) as [{ messages: Message[] }])[0].messages;
}

async function refusedIn(file: string, imports: string[]): Promise<string[]> {
  const lines = imports.map((name) => `import '${name}';`);
  return (await lint(file, lines)).map(({ line }) => imports[line - 1]!);
}

describe('the boundary rule', () => {
  it('lets a lib import only the libs in its row, and keeps Octokit and test code out of it', async () => {
    const forbidden = ['@issueops/github', '@octokit/rest', '@issueops/rig'];
    expect(await refusedIn('libs/recall/src/probe.ts', ['@issueops/records', 'yaml', ...forbidden])).toEqual(forbidden);
  });

  it('lets libs/github import Octokit, and no lib but records', async () => {
    const imports = ['@octokit/rest', '@issueops/records', '@issueops/store'];
    expect(await refusedIn('libs/github/src/probe.ts', imports)).toEqual(['@issueops/store']);
  });

  it('lets an app import libs, but not Octokit or test code', async () => {
    const forbidden = ['@octokit/rest', '@issueops/scene', '@issueops/record-log/testing'];
    const imports = ['@issueops/lookup', '@issueops/ci', ...forbidden];
    expect(await refusedIn('apps/cli/src/probe.ts', imports)).toEqual(forbidden);
  });

  it("keeps the Action's code out of the plugin", async () => {
    const imports = ['@issueops/sessions', '@issueops/ci'];
    expect(await refusedIn('apps/plugin/src/probe.ts', imports)).toEqual(['@issueops/ci']);
  });

  it('keeps product code out of the rig', async () => {
    expect(await refusedIn('tools/src/rig/probe.ts', ['yaml', '@issueops/records'])).toEqual(['@issueops/records']);
  });

  it('lets a spec import test projects, but neither close a cycle between projects nor run the bundle', async () => {
    const messages = await lint('libs/record-log/src/probe.spec.ts', [
      "import { createSandbox } from '@issueops/rig';",
      "import '@issueops/scene';",
      "import '@issueops/sessions';",
      "await createSandbox().repo().cli(['list']);",
    ]);
    expect(messages).toMatchObject([
      { line: 3, messageId: 'noCircularDependencies' },
      { line: 4, ruleId: 'no-restricted-syntax' },
    ]);
  });
});

it('every folder of code is a project with the three targets, since Nx skips one without them', () => {
  const folders = ['libs', 'apps', 'tools/src']
    .flatMap((parent) => readdirSync(join(WORKSPACE_ROOT, parent)).map((name) => `${parent}/${name}`))
    // These belong to the `tools` project.
    .filter((path) => !/\.ts$|generators$/.test(path));
  for (const folder of folders) {
    const { targets } = JSON.parse(readFileSync(join(WORKSPACE_ROOT, folder, 'project.json'), 'utf8'));
    expect({ folder, targets }).toMatchObject({ folder, targets: { test: {}, lint: {}, typecheck: {} } });
  }
});
