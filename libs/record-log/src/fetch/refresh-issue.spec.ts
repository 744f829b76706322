import { at, closeScenes, marker, startScene } from '@issueops/scene';
import { decide, listed, refs } from '../../fixtures/testing';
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
