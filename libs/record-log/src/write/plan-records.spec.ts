import { closeScenes, startScene } from '@issueops/scene';
import { decide, refs } from '../../fixtures/testing';

afterEach(closeScenes);

async function withDecisions(...decisions: [slug: string, supersedes?: string][]) {
  const { repo } = await startScene({ repo: { remote: null } });
  const outcomes = [];
  for (const [at, [slug, supersedes]] of decisions.entries())
    outcomes.push(await decide(repo, { slug, what: `Choice ${at}.`, supersedes: supersedes ? [supersedes] : [] }));
  return { last: outcomes.at(-1)!, active: (await refs(repo)).map((ref) => ref.replace('132/', '')) };
}

it('replacing a slug ends its latest version', async () => {
  const { active } = await withDecisions(['x'], ['x', 'x'], ['x', 'x'], ['x', 'x']);
  expect(active).toEqual(['x-4']);
});

it('leaves alone the records whose names only look like its versions', async () => {
  const { active } = await withDecisions(
    ['use-node'],
    ['use-node-20'],
    ['use-node-22', 'use-node-20'],
    ['use-node', 'use-node'],
  );
  expect(active).toEqual(['use-node-2', 'use-node-22']);
});

it('leaves alone a numbered record that never took over from it', async () => {
  const { active } = await withDecisions(['step'], ['step-2'], ['step-3', 'step-2'], ['step', 'step']);
  expect(active).toEqual(['step-3', 'step-4']);
});

it('says so when the record was replaced by one with a name of its own', async () => {
  const { active, last } = await withDecisions(['use-node'], ['use-node-20', 'use-node'], ['use-node', 'use-node']);
  expect(active).toEqual(['use-node-2', 'use-node-20']);
  expect(last.message).toContain('already replaced by 132/use-node-20, which this leaves as it is');
});

it('refuses a slug that is in force when the decision replaces only a look-alike', async () => {
  const { last } = await withDecisions(['use-node'], ['use-node-20'], ['use-node', 'use-node-20']);
  expect(last.outcome).toBe('refused');
});
