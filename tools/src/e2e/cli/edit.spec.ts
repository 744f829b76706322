import { closeScenes, DECIDE, SESSIONS, startScene, writesTo } from '@issueops/scene';

afterEach(closeScenes);

it('`edit` takes the flags of `decide` and `note`, and prints the record', async () => {
  const { github, repo } = await startScene();
  await repo.cli([...DECIDE, '--path', 'src', '--scope', 'cross-issue']);
  await repo.cli(['note', 'task', 'Add logot.']);
  const posted = writesTo(github);
  expect((await repo.cli(['edit', 'use-sessions', '--tag', 'x', '--dry-run'])).stdout).toMatch(
    /^Would edit 132\/use-sessions/,
  );
  expect(writesTo(github)).toEqual(posted);

  const edited = await repo.cli(['edit', 'use-sessions', '--alternative', 'JWT -> stays valid', '--json']);
  expect(edited.json()).toMatchObject({
    ...SESSIONS,
    alternatives: ['JWT -> stays valid'],
    paths: ['src'],
    scope: 'cross-issue',
  });
  expect((await repo.cli(['edit', 'add-logot', 'Add logout.', '--priority', '1'])).stdout).toMatch(
    /^Edited 132\/add-logot: https:/,
  );
  expect(github.comments(132).at(-1)?.body).toContain('Add logout.\n\n**Priority:** 1');
  expect(await repo.cli(['edit', 'add-logot', '--what', 'x'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--text'),
  });
});
