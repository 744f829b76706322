import type { FakeUser } from '@issueops/rig';
import { closeScenes, startScene, writesTo } from '@issueops/scene';
import { diagnose } from './diagnose';

afterEach(closeScenes);

it.each<[string, Partial<FakeUser>, RegExp[]]>([
  ['a classic token', { scopes: ['repo', 'gist'] }, [/^ok: It reads issues and pull requests. Its scope `repo`/]],
  ['an app', { login: 'helper[bot]' }, [/^ok: .*Only a write can test those/]],
  [
    'a token for issues alone',
    { grants: { issues: 'write' } },
    [/^ok: It reads issues\. /, /^warning: .*"Pull requests: read"/],
  ],
  ['a token without issues', { grants: { pull_requests: 'read' } }, [/^failed: .*"Issues: read"/]],
  ['a reader', { permission: 'read' }, [/^ok/, /^warning: GitHub refuses to say who has write access/]],
])('tests %s without a write', async (_, fields, expected) => {
  const { github, repo } = await startScene({ github: { private: true } });
  const user: FakeUser = { login: 'carol', permission: 'write', ...fields };
  github.addUser(user);
  const diagnoses = await diagnose(repo.path, { ...repo.env, ...github.env(user.login) });
  const said = diagnoses.flatMap(({ check, status, detail }) => (check === 'token' ? `${status}: ${detail}` : []));
  expect(said).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
  expect(writesTo(github)).toEqual([]);
});

it('names the scope that a classic token lacks', async () => {
  const { github, repo } = await startScene();
  github.addUser({ login: 'alice', permission: 'admin', scopes: [] });
  const detail = expect.stringContaining('Give it the scope `public_repo`');
  expect(await diagnose(repo.path, repo.env)).toContainEqual({ check: 'token', status: 'failed', detail });
});
