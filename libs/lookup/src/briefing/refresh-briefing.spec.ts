import { sync } from '@issueops/record-log';
import { at, closeScenes, marker, startScene } from '@issueops/scene';
import { brief } from './brief';

afterEach(closeScenes);

it("finds an issue's parent in a repository that was renamed", async () => {
  const { github, repo } = await startScene();
  github.editIssue(132, { parent: 120 });
  github.rename('globex/store');
  expect((await brief(at(repo), {})).parent?.number).toBe(120);
});

describe("a repository's decision leaves the very next briefing", () => {
  const shared = `<!-- issueops:v1 {"scope":"cross-issue"} -->\n\n${marker('use-redis')}`;

  it("once its author's token is no longer the one in use", async () => {
    const { github, repo } = await startScene();
    github.addComment(120, { author: 'mallory', body: shared });
    await sync(at(repo, github.env('mallory')));
    expect((await brief(at(repo, github.env('mallory')), {})).shared.records).toHaveLength(1);
    expect((await brief(at(repo), {})).shared.records).toEqual([]);
  });

  it('once a lookup shows that its author has lost access', async () => {
    const { github, repo } = await startScene();
    github.addUser({ login: 'carol', permission: 'write', association: 'NONE' });
    github.addIssue({ number: 5, labels: ['issueops:state'] });
    github.addComment(5, { author: 'carol', body: shared });
    expect((await brief(at(repo), {})).shared.records).toHaveLength(1);
    github.addUser({ login: 'carol', permission: 'none', association: 'NONE' });
    jest.useFakeTimers({ now: Date.now() + 25 * 3600_000, advanceTimers: true });
    const view = await brief(at(repo), {}).finally(() => jest.useRealTimers());
    expect(view.shared.records).toEqual([]);
  });
});
