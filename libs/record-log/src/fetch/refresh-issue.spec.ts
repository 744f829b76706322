import { brief } from '@issueops/lookup';
import { at, closeScenes, decide, listed, marker, refs, startScene } from '@issueops/scene';
import { sync } from '../sync';
import { retire } from '../write/retire';

afterEach(closeScenes);

it('sees edits and deletions after the clock was set back', async () => {
  const { github, repo } = await startScene();
  const [edited, deleted] = [github.addComment(132, marker('a')), github.addComment(132, marker('b'))];
  jest.useFakeTimers({ now: Date.now() + 3600_000, advanceTimers: true });
  await refs(repo).finally(() => jest.useRealTimers());
  github.editComment(edited.id, marker('a', 'Corrected.'));
  github.deleteComment(deleted.id);
  expect(await listed(repo)).toMatchObject([{ what: 'Corrected.' }]);
});

it("finds an issue's parent in a repository that was renamed", async () => {
  const { github, repo } = await startScene();
  github.editIssue(132, { parent: 120 });
  github.rename('globex/store');
  expect((await brief(at(repo), {})).parent?.number).toBe(120);
});

it('keeps reversals and retirements when an issue gains the state label, and when it loses it', async () => {
  const { github, repo } = await startScene();
  for (const slug of ['use-jwt', 'use-basic']) await decide(repo, { slug });
  await decide(repo, { supersedes: ['use-jwt'] });
  await retire(at(repo), 'use-basic', {});
  github.editIssue(132, { labels: ['issueops:state'] });
  await sync(at(repo));
  expect(await refs(repo, { all: true })).toEqual(['repo/use-sessions']);
  github.editIssue(132, { labels: [] });
  await sync(at(repo));
  expect((await decide(repo, { slug: 'use-tls' })).record.ref).toBe('132/use-tls');
  expect(await refs(repo, { all: true })).toEqual(['132/use-sessions', '132/use-tls']);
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
