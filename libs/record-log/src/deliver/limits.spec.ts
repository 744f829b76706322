import { eventually } from '@issueops/rig';
import { at, closeScenes, startScene } from '@issueops/scene';
import { decide, refs } from '../../fixtures/testing';
import { sync } from '../sync';
import { record } from '../write/record';

afterEach(closeScenes);

it('goes on in a new state issue once the first has 2,500 comments, and reads both', async () => {
  const { github, repo } = await startScene();
  await decide(repo, { slug: 'first' }, 'repo');
  await decide(repo, { slug: 'kept' }, 'repo');
  const full = github.issues().at(-1)!.number;
  while (github.comments(full).length < 2500) github.addComment(full, 'Talk.');
  await decide(repo, { slug: 'second', supersedes: ['repo/first'] }, 'repo');
  const bob = repo.clone({ env: github.env('bob') });
  await decide(bob, { slug: 'third' }, 'repo');

  const [, next, ...others] = github.issues().filter(({ labels }) => labels.length);
  expect(others).toEqual([]);
  expect(github.comments(next!.number)).toHaveLength(2);
  expect(next!.body).toMatch(/repo\/third[^]*repo\/kept/);
  expect(github.comments(full)[0]?.body).toContain('**Superseded:**');
  expect(await refs(bob, { issue: 'repo' })).toEqual(['repo/kept', 'repo/second', 'repo/third']);
});

it('posts a new record while a long queue is still being sent, and each of them once', async () => {
  const { github, repo } = await startScene();
  for (let made = 0; made < 26; made++)
    await record(at(repo, { GH_TOKEN: undefined }), { slug: `old-${made}`, what: `Old ${made}.` }, {});
  const draining = sync(at(repo));
  await eventually(() => github.comments().length > 0);
  expect((await decide(repo)).record.delivery).toBe('published');
  expect(github.comments().length).toBeLessThan(27);
  await draining;
  expect(github.comments()).toHaveLength(27);
});
