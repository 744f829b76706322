import { readPowerShell } from './powershell/read-powershell';
import { readCommand } from './read-command';

const context = {
  cwd: 'C:\\shop\\api',
  readFile: (path: string) => (path === 'C:/shop/notes/body.md' ? 'The body.' : null),
};

it.each(['..\\notes\\body.md', 'C:\\shop\\notes\\body.md', 'C:/shop/notes/body.md', '/c/shop/notes/body.md'])(
  'finds the body file %s on Windows, from either shell',
  (path) => {
    const command = `gh issue create -t Slow -F '${path}'`;
    const calls = [...readCommand(command, context).calls, ...readPowerShell(command, context).calls];
    expect(calls.map(({ body }) => body?.value)).toEqual(['The body.', 'The body.']);
  },
);

it.each(['/tmp/body.md', '\\\\server\\share\\body.md', 'D:body.md'])(
  'does not guess where %s is on Windows',
  (path) => {
    expect(readCommand(`gh issue create -t Slow -F '${path}'`, context).calls).toMatchObject([
      { body: { value: undefined } },
    ]);
  },
);
