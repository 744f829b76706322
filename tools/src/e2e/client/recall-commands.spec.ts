import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { CLAUDE_BINARY, createSandbox, startModel } from '../../rig';

const sandbox = createSandbox();
const repo = sandbox.repo({ remote: null });
beforeAll(async () => {
  await repo.cli(['decide', 'revoke', '--what', 'Revoke sessions.', '--why', 'Support asks.', '--path', 'src/auth']);
  await repo.cli(['decide', 'expire', '--what', 'Sessions expire.', '--why', 'They pile up.']);
});
afterAll(() => sandbox.dispose());

const refsIn = (stdout: string) => stdout.match(/^\S+/gm);

test('search and why print lines or JSON, wherever the flags stand', async () => {
  expect(refsIn((await repo.cli(['search', 'revoked', 'session'])).stdout)).toEqual(['repo/revoke', 'repo/expire']);
  expect((await repo.cli(['--json', 'search', '--limit=1', '--', '-revoked', 'session'])).json()).toMatchObject([
    { ref: 'repo/revoke' },
  ]);
  expect((await repo.cli(['why', 'src/auth/a.ts', '--json'])).json()).toMatchObject([{ ref: 'repo/revoke' }]);
  expect(await repo.cli(['search', 'kafka'])).toMatchObject({
    code: 0,
    stdout: '',
    stderr: 'No records match. Try other words, or --deep.\n',
  });
});

test.each([
  [['search', 'a', '--limit', '0'], 'a whole number from 1 up'],
  [['search', 'a', '--depe'], 'Did you mean --deep?'],
  [['search', ' '], 'Give some words'],
  [['why', 'a', 'b'], 'too many arguments'],
  [['why', '../elsewhere'], 'outside this repository'],
])('%j is wrong usage', async (args, cause) => {
  expect(await repo.cli(args)).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(cause) });
});

test('search --deep works through a logged-in claude, with no API key', async () => {
  const model = await startModel({
    answer: ({ text }) => ({
      value: text.includes('Revoke sessions.') ? { order: [2] } : { keywords: ['revoke', 'session'] },
    }),
  });
  try {
    symlinkSync(CLAUDE_BINARY, join(sandbox.root, 'bin/claude'));
    const env = { ANTHROPIC_BASE_URL: model.url, CLAUDE_CODE_OAUTH_TOKEN: 'scripted' };
    const { stdout, stderr } = await repo.cli(['search', '--deep', 'throw someone out'], { env });
    expect(refsIn(stdout)).toEqual(['repo/expire', 'repo/revoke']);
    expect(stderr).not.toContain('did not work');
    expect(model.requests).toHaveLength(2);
  } finally {
    await model.close();
  }
});
