import { at, closeScenes, marker, startScene, writesTo } from '@issueops/scene';
import { decide, listed, refs } from '../../fixtures/testing';
import { sync } from '../sync';
import { edit } from './edit';
import { record } from './record';

afterEach(closeScenes);

const FULL = {
  what: 'Keep logins in sesions.',
  alternatives: ['JWT -> stays valid'],
  paths: ['src/auth'],
  tags: ['login'],
};
const FIXED = { what: 'Keep logins in sessions.' };
const OFFLINE = { GH_TOKEN: undefined };

it('is what the refusal of a taken slug advises, and changes only what it is given, in the same comment', async () => {
  const { github, repo } = await startScene();
  const { record: before } = await decide(repo, FULL);
  expect((await decide(repo, FIXED)).message).toContain('issueops edit 132/use-sessions');
  expect(await edit(at(repo), '132/use-sessions', FIXED)).toMatchObject({ outcome: 'recorded', message: null });
  expect(github.comments(132).map(({ body }) => body.includes('sesions'))).toEqual([false]);
  expect(await listed(repo.clone(), { status: 'all' })).toEqual([
    { ...before, ...FIXED, postedAt: expect.any(String) },
  ]);
  expect(await edit(at(repo), 'use-sessions', FIXED)).toMatchObject({ outcome: 'skipped' });
});

it('replaces a list, empties it, and edits a note', async () => {
  const { repo } = await startScene();
  await decide(repo, FULL);
  await record(at(repo), { kind: 'task', text: 'Add logot.', priority: 2 }, {});
  await edit(at(repo), 'use-sessions', { paths: [''], alternatives: ['Cookies -> too big'], scope: 'cross-issue' });
  await edit(at(repo), 'add-logot', { text: 'Add logout.' });
  expect(await listed(repo.clone())).toMatchObject([
    { paths: [], alternatives: ['Cookies -> too big'], scope: 'cross-issue', tags: ['login'] },
    { ref: '132/add-logot', text: 'Add logout.', priority: 2 },
  ]);
});

it("keeps a typed record's id and date, and every byte of its other fields", async () => {
  const { github, repo } = await startScene();
  const body = `We talked.\n\n${marker('use-jwt', 'Ask @bob. <!-- soon -->\n\n1. One\n   1. Nested')}\n\n---\nThanks all.`;
  const { id } = github.addComment(132, { author: 'bob', body, createdAt: '2026-03-01T00:00:00Z' });
  const [before] = await listed(repo);
  await edit(at(repo), 'use-jwt', { why: 'No store is needed.' });
  expect(await listed(repo.clone())).toEqual([{ ...before, why: 'No store is needed.' }]);
  expect(github.comment(id).body).toBe(body.replace('It is simpler.', 'No store is needed.'));
  await edit(at(repo), 'use-jwt', { paths: ['src'] });
  expect(await listed(repo.clone())).toMatchObject([{ id: before?.id, createdAt: before?.createdAt, paths: ['src'] }]);
});

it('holds at once while offline, and later keeps what a teammate changed meanwhile', async () => {
  const { github, repo } = await startScene();
  await decide(repo, FULL);
  expect(await edit(at(repo, OFFLINE), 'use-sessions', FIXED)).toMatchObject({
    record: FIXED,
    message: expect.stringContaining('only on this machine'),
  });
  await edit(at(repo.clone({ env: github.env('bob') })), 'use-sessions', { why: 'Support asked.' });
  await sync(at(repo));
  expect(await listed(repo.clone())).toMatchObject([{ ...FIXED, why: 'Support asked.' }]);
  expect(at(repo).outbox.all()).toEqual([]);
});

it('is not overwritten by an older edit that waits in a long queue', async () => {
  const { repo } = await startScene();
  await decide(repo, FULL);
  await edit(at(repo, OFFLINE), 'use-sessions', { what: 'Older.' });
  for (let made = 0; made < 8; made++) await record(at(repo, OFFLINE), { kind: 'task', text: `Task ${made}.` }, {});
  await edit(at(repo), 'use-sessions', FIXED);
  await sync(at(repo));
  expect(await listed(repo, { kind: 'decision' })).toMatchObject([FIXED]);
});

it('never posts the first wording of a record that was still queued', async () => {
  const { github, repo } = await startScene();
  await record(at(repo, OFFLINE), { slug: 'use-sessions', ...FULL }, {});
  await edit(at(repo), 'use-sessions', FIXED);
  expect(writesTo(github)).toEqual(['POST /repos/acme/shop/issues/132/comments']);
  expect(github.comments(132)[0]?.body).toContain(FIXED.what);
});

it('can say what a record replaces, and then ends that', async () => {
  const { github, repo } = await startScene();
  await decide(repo, { slug: 'use-jwt' }, 120);
  await decide(repo);
  await edit(at(repo), 'use-sessions', { supersedes: ['120/use-jwt'] });
  expect(await refs(repo, { all: true })).toEqual(['132/use-sessions']);
  expect(github.comments().map(({ body }) => /Superseded|Replaces/.exec(body)?.[0])).toEqual([
    'Superseded',
    'Replaces',
  ]);
});

it('is refused, and changes nothing, where the token may not edit the comment', async () => {
  const { github, repo } = await startScene({ github: { users: [{ login: 'carol', permission: 'read' }] } });
  await decide(repo, FULL);
  const carol = repo.clone({ env: github.env('carol') });
  expect(await edit(at(carol), 'use-sessions', FIXED)).toMatchObject({
    outcome: 'refused',
    message: expect.stringContaining('--supersedes 132/use-sessions'),
  });
  await edit(at(carol, OFFLINE), 'use-sessions', FIXED);
  await sync(at(carol));
  expect(await listed(carol)).toMatchObject([FULL]);
});

it.each([
  [{}, 'Nothing to change'],
  [{ text: 'Other.' }, 'is a decision, which has no --text'],
  [{ what: ' ' }, 'issueops retire 132/use-sessions'],
  [{ why: 'x'.repeat(70_000) }, 'too long'],
  [{ supersedes: ['use-sessions'] }, 'itself'],
])('names the mistake in case %#', async (fields, message) => {
  const { repo } = await startScene();
  await decide(repo);
  await expect(edit(at(repo), 'use-sessions', fields)).rejects.toThrow(message);
});
