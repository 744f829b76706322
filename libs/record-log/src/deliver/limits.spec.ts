import { closeScenes, startScene } from '@issueops/scene';
import { decide, listed } from '../../fixtures/testing';

afterEach(closeScenes);

const words = (length: number): string => 'word '.repeat(length / 5).trim();

it('takes a record of 64,000 characters whole, and refuses one of 64,600', async () => {
  const { repo } = await startScene();
  await decide(repo, { why: words(64_000) });
  await expect(decide(repo, { slug: 'longer', why: words(64_600) })).rejects.toThrow(/longer is too long/);
  expect(await listed(repo.clone())).toMatchObject([{ why: words(64_000) }]);
});

it('takes a slug of 80 characters, which can be replaced under its own name, and refuses one of 81', async () => {
  const { repo } = await startScene();
  const slug = 'long-'.repeat(15) + 'names';
  await decide(repo, { slug });
  await decide(repo, { slug, what: 'Another.', supersedes: [slug] });
  await expect(decide(repo, { slug: `${slug}x` })).rejects.toThrow(/up to 80/);
  expect(await listed(repo.clone())).toMatchObject([{ slug: `${slug}-2` }]);
});
