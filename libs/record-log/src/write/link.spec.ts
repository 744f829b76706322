import { RELATIONS } from '@issueops/records';
import type { Checkout } from '@issueops/rig';
import { at, closeScenes, startScene, writesTo } from '@issueops/scene';
import { decide } from '../../fixtures/testing';
import { show } from '../show';
import { sync } from '../sync';
import { link } from './link';
import { newDecision } from './new-entry';
import { publish } from './publish';

afterEach(closeScenes);

const JWT = { slug: 'use-jwt', what: 'Keep logins in tokens.' };

async function withTwo() {
  const scene = await startScene();
  await decide(scene.repo, JWT, 120);
  await decide(scene.repo);
  return scene;
}

function keep(repo: Checkout, slug: string, delivery: 'local' | 'draft'): void {
  const workspace = at(repo);
  workspace.outbox.save({ entry: { ...newDecision(workspace, { issue: 120 }, { slug, what: slug }), delivery } });
}

describe('link', () => {
  it('carries every relation to a teammate, who cannot add it twice', async () => {
    const { github, repo } = await withTwo();
    const bob = repo.clone({ env: github.env('bob') });
    await sync(at(bob));
    for (const relation of RELATIONS)
      expect((await link(at(repo), 'use-sessions', relation, 'use-jwt')).delivery).toBe('published');
    const writes = writesTo(github).length;
    expect((await link(at(bob), 'use-sessions', 'causes', 'use-jwt')).outcome).toBe('skipped');
    expect((await link(at(bob), 'use-jwt', 'contradicts', 'use-sessions')).outcome).toBe('skipped');
    expect(writesTo(github)).toHaveLength(writes);
    const shown = await show(at(bob), '120/use-jwt');
    expect(shown.record.status).toBe('superseded');
    expect(shown.neighbours.map(({ relation }) => relation)).toEqual(RELATIONS.slice(1));
  });

  it('refuses a self-link, a draft and a cycle, and writes nothing on a dry run', async () => {
    const { github, repo } = await withTwo();
    await decide(repo, { slug: 'use-both', supersedes: ['use-sessions'] });
    await link(at(repo), 'use-jwt', 'supersedes', 'use-both');
    keep(repo, 'maybe', 'draft');
    const writes = writesTo(github).length;
    await expect(link(at(repo), 'use-jwt', 'extends', '120/use-jwt')).rejects.toThrow('itself');
    await expect(link(at(repo), 'use-jwt', 'extends', '120/maybe')).rejects.toThrow('is a draft');
    await expect(link(at(repo), 'use-sessions', 'supersedes', 'use-jwt')).rejects.toThrow('cycle');
    await link(at(repo), 'use-jwt', 'extends', 'use-both', { dryRun: true });
    expect(writesTo(github)).toHaveLength(writes);
    const { history, neighbours } = await show(at(repo), 'use-both');
    expect(history.map(({ slug }) => slug)).toEqual(['use-sessions', 'use-both', 'use-jwt']);
    expect(neighbours).toEqual([]);
  });

  it('stays on this machine until both ends are published', async () => {
    const { github, repo } = await startScene();
    keep(repo, 'first', 'local');
    keep(repo, 'private', 'local');
    await link(at(repo), '120/first', 'depends_on', '120/private');
    await publish(at(repo), ['120/first'], {});
    expect((await link(at(repo), '120/first', 'extends', '120/private')).delivery).toBe('local');
    await sync(at(repo));
    expect(JSON.stringify(github.comments())).not.toContain('private');
    await publish(at(repo), ['120/private'], { issue: 132 });
    const { record } = await show(at(repo.clone()), '120/first');
    expect(record.links.map(({ ref }) => ref)).toEqual(['132/private', '132/private']);
  });
});
