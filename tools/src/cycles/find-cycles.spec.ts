import { join } from 'node:path';
import { type Checkout, createSandbox, WORKSPACE_ROOT } from '@issueops/rig';
import { findCycles } from './find-cycles';

const sandbox = createSandbox();
afterAll(() => sandbox.dispose());

function repoWith(files: Record<string, string>): Checkout {
  const repo = sandbox.repo();
  for (const [path, text] of Object.entries(files)) repo.write(`src/${path}`, text);
  return repo;
}

const cyclesIn = (files: Record<string, string>): string[][] =>
  findCycles(repoWith(files).path, ['src']).map((edges) => edges.map(({ from }) => from).sort());

it.each([
  "import { a } from './a';",
  "import type { A } from './a';",
  "export * from './a';",
  "type A = import('./a').A;",
  "const tick = /`/; await import('./a');",
  "require('./a');",
])('counts %s', (line) => {
  expect(cyclesIn({ 'a.ts': "import './b';", 'b.ts': line })).toEqual([['src/a.ts', 'src/b.ts']]);
});

it('finds a cycle between folders whose files form none, at any depth', () => {
  const files = {
    'log/read/one.ts': "import '../write';",
    'log/read/two.ts': '',
    'log/write/index.ts': "import '../slugs';",
    'log/slugs.ts': "import './read/two';",
    'log/sync.ts': "import './write';",
  };
  expect(cyclesIn(files)).toEqual([['src/log/read', 'src/log/slugs.ts', 'src/log/write']]);
});

it('accepts imports that all point one way, whatever the specs import', () => {
  const files = {
    'index.ts': "import './write/add'; import './read/list';",
    'write/add.ts': "import '../read/list';",
    'read/list.ts': "// import '../write/add';",
    'read/list.spec.ts': "import '../write/add';",
  };
  expect(cyclesIn(files)).toEqual([]);
});

it('fails the command, which names the imports', async () => {
  const repo = repoWith({ 'a.ts': "import './b';", 'b.ts': "import './a';" });
  const args = [join(WORKSPACE_ROOT, 'node_modules/.bin/tsx'), join(__dirname, 'main.ts'), 'src'];
  expect(await repo.run('node', args)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('src/b.ts -> src/a.ts'),
  });
});
