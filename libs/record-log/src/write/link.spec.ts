import { brief, sessionBriefing, sessionUpdates } from '@issueops/lookup';
import { formatBriefing } from '@issueops/recall';
import { RELATIONS } from '@issueops/records';
import type { Checkout } from '@issueops/rig';
import { at, closeScenes, decide, listed, refs, startScene, writesTo } from '@issueops/scene';
import { newSession } from '@issueops/store';
import { show } from '../show';
import { sync } from '../sync';
import { link } from './link';
import { newDecision } from './new-entry';
import { publish } from './publish';
import { record } from './record';
import { retire } from './retire';

afterEach(closeScenes);

const JWT = { slug: 'use-jwt', what: 'Keep logins in tokens.' };
const briefing = async (repo: Checkout, issue?: number) => formatBriefing(await brief(at(repo), { issue }), 6000);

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

describe('a contradiction', () => {
  const FLAG = '132/use-sessions “Keep logins in sessions.” contradicts 120/use-jwt “Keep logins in tokens.”';

  it("is in both issues' briefings, in every clone, until one end is retired", async () => {
    const { github, repo } = await withTwo();
    const bob = repo.clone({ env: github.env('bob') });
    await sync(at(bob));
    await link(at(repo), 'use-sessions', 'contradicts', 'use-jwt');
    expect(await briefing(repo, 120)).toContain(FLAG);
    expect(await briefing(bob)).toContain(FLAG);
    expect(await briefing(repo, github.addIssue({}).number)).not.toContain('contradicts');
    await retire(at(repo), 'use-jwt', {});
    await sync(at(bob));
    for (const clone of [repo, bob]) expect(await briefing(clone)).not.toContain('contradicts');
  });

  it('reaches every issue when one end holds across the repository', async () => {
    const { github, repo } = await startScene();
    await decide(repo, { ...JWT, scope: 'cross-issue' }, 120);
    await decide(repo);
    await link(at(repo), 'use-sessions', 'contradicts', 'use-jwt');
    expect(await briefing(repo, github.addIssue({}).number)).toContain(FLAG);
  });
});

it('tells a session once that a record from another issue has ended', async () => {
  const { repo } = await startScene();
  await decide(repo, { ...JWT, scope: 'cross-issue' }, 120);
  const session = { ...newSession('one'), ...sessionBriefing(at(repo), newSession('one')).change };
  await retire(at(repo), '120/use-jwt', {});
  const { context, change } = sessionUpdates(at(repo), session);
  expect(context).toContain('120/use-jwt is archived');
  expect(sessionUpdates(at(repo), { ...session, ...change }).context).toBeNull();
});

it('gives blockers, and tasks by priority, until any clone resolves them', async () => {
  const { github, repo } = await startScene();
  const scope = 'cross-issue';
  for (const [text, priority] of [
    ['Soon', 2],
    ['Urgent', 1],
    ['Someday', undefined],
  ] as const)
    await record(at(repo), { kind: 'task', text, priority, scope }, {});
  await record(at(repo), { kind: 'blocker', text: 'Keyless', scope }, {});
  expect((await listed(repo, { kind: 'task' })).map(({ slug }) => slug)).toEqual(['urgent', 'soon', 'someday']);
  for (const issue of [132, 120]) expect(await briefing(repo, issue)).toMatch(/Keyless.*Urgent.*Soon.*Someday/s);
  const bob = repo.clone({ env: github.env('bob') });
  for (const slug of ['keyless', 'urgent']) await retire(at(bob), slug, {});
  expect(await refs(repo)).toEqual(['132/someday', '132/soon']);
  for (const issue of [132, 120]) expect(await briefing(repo, issue)).not.toMatch(/Keyless|Urgent/);
});
