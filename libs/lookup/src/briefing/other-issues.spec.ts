import { formatBriefing } from '@issueops/recall';
import { link, record, retire, sync } from '@issueops/record-log';
import { decide, listed, refs } from '@issueops/record-log/testing';
import type { Checkout } from '@issueops/rig';
import { at, closeScenes, startScene } from '@issueops/scene';
import { newSession } from '@issueops/store';
import { brief } from './brief';
import { sessionBriefing, sessionUpdates } from './session-context';

afterEach(closeScenes);

const JWT = { slug: 'use-jwt', what: 'Keep logins in tokens.' };
const briefing = async (repo: Checkout, issue?: number) => formatBriefing(await brief(at(repo), { issue }), 6000);

async function withTwo() {
  const scene = await startScene();
  await decide(scene.repo, JWT, 120);
  await decide(scene.repo);
  return scene;
}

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

it('a new clone is told that the history is partial, until its background sync has found an old reversal', async () => {
  const { github, repo } = await startScene();
  await decide(repo, JWT, 'repo');
  await decide(repo, { supersedes: ['repo/use-jwt'] }, 120);
  const busy = github.addIssue({}).number;
  for (let at = 0; at < 1100; at++) github.addComment(busy, 'Talk.');
  const bob = repo.clone({ env: github.env('bob') });
  await sync(at(bob));
  expect(await briefing(bob)).toContain('a record may be missing or replaced');
  await sync(at(bob), { background: true });
  expect(await briefing(bob)).not.toMatch(/missing or replaced|Keep logins in tokens/);
});
