import { at, closeScenes, marker, type Scene, startScene, writesTo } from '@issueops/scene';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decide, listed, refs } from '../fixtures/testing';
import { memoryFolder } from './memory';
import { sync } from './sync';
import { edit } from './write/edit';
import { retire } from './write/retire';

afterEach(closeScenes);

const JWT = { slug: 'use-jwt', what: 'Use JWT.', scope: 'cross-issue' as const };
const teammate = ({ repo, github }: Scene, login = 'bob') => repo.clone({ env: github.env(login) });
const successorOf = ({ github }: Scene) => github.comments(132)[0]!;

/** What one sync tells the user. */
async function told(repo: Scene['repo']): Promise<string[]> {
  const workspace = at(repo);
  expect((await sync(workspace)).problems).toEqual([]);
  return [...workspace.state.problems];
}

const LOSSES: [string, (scene: Scene) => unknown, RegExp][] = [
  [
    'its author leaves',
    ({ github }) => github.addUser({ login: 'bob', permission: 'none' }),
    /bob has write access.*trust\.authors/,
  ],
  [
    'its issue is transferred',
    ({ github }) => github.transferIssue(132, github.addRepository('acme/other')),
    /#132 was transferred/,
  ],
  [
    "its author's account is deleted",
    (scene) => scene.github.editComment(successorOf(scene).id, { author: null }),
    /account was deleted/,
  ],
  ['its issue is deleted', ({ github }) => github.deleteIssue(132), /#132 was deleted/],
  [
    'its Consequences line is edited out',
    (scene) =>
      scene.github.editComment(successorOf(scene).id, successorOf(scene).body.replace(/\*\*Consequences.*/, '')),
    /lacks \*\*Consequences:\*\*.*issuecomment-\d+/,
  ],
];

describe.each([
  ['recorded with `decide`', (scene: Scene) => decide(teammate(scene), { supersedes: ['120/use-jwt'] })],
  [
    'typed on GitHub',
    ({ github }: Scene) =>
      github.addComment(132, { author: 'bob', body: `> Replaces \`use-jwt\` from #120\n\n${marker('use-sessions')}` }),
  ],
])('a successor %s', (_, replace) => {
  it.each(LOSSES)(
    'is reported once when %s, and what it replaced stays ended for everyone',
    async (__, lose, cause) => {
      const scene = await startScene();
      const { repo } = scene;
      await decide(repo, JWT, 120);
      await replace(scene);
      scene.github.editIssue(120, { state: 'closed' });
      expect(await told(repo)).toEqual([]);

      await lose(scene);
      expect(await told(repo)).toEqual([
        expect.stringMatching(new RegExp(`^132/use-sessions no longer counts: .*${cause.source}`)),
      ]);
      expect(await told(repo)).toEqual([]);
      const fresh = teammate(scene, 'alice');
      await sync(at(fresh));
      for (const clone of [repo, fresh])
        expect(await listed(clone, { all: true, status: 'all' })).toMatchObject([
          { ref: '120/use-jwt', status: 'superseded', supersededBy: { ref: '132/use-sessions' } },
        ]);
      expect(readFileSync(join(memoryFolder(at(repo)), 'MEMORY.md'), 'utf8')).not.toContain('JWT');
    },
  );
});

it('says above the old heading what replaced it, and changes nothing else there', async () => {
  const { github, repo } = await startScene();
  const typed = `Some thoughts first.\r\n\r\n${marker('use-jwt').replaceAll('\n', '\r\n')}`;
  const { id } = github.addComment(120, { author: 'bob', body: typed });
  await decide(repo, { supersedes: ['120/use-jwt'] });
  const line =
    /<!-- claude-issueops:ending .* -->\n> \*\*Superseded:\*\* `use-jwt` was replaced by `use-sessions` from #132\.\n\n(?=## Decision)/;
  expect(github.comment(id).body).toMatch(line);
  expect(github.comment(id).body.replace(line, '')).toBe(typed);
  expect(github.comments(120)).toHaveLength(1);
});

it('marks a retired record too, which stays retired when the comment that retired it is deleted', async () => {
  const { github, repo } = await startScene();
  await decide(repo);
  await retire(at(repo), 'use-sessions', { reason: 'Logins moved to the proxy.' });
  const [record, amendment] = github.comments(132);
  expect(record?.body).toContain('> **Archived:** `use-sessions` is no longer in force. Logins moved to the proxy.');
  github.deleteComment(amendment!.id);
  expect(await listed(repo, { status: 'all' })).toMatchObject([
    { status: 'archived', retiredBecause: 'Logins moved to the proxy.' },
  ]);
  github.editComment(record!.id, record!.body.replace(/> \*\*Archived.*\n/, ''));
  expect(await refs(repo)).toEqual(['132/use-sessions']);
});

it.each([
  ['is in a comment that cannot be edited', ({ github }: Scene) => github.addComment(120, marker('use-jwt'))],
  ["is in the issue's body", ({ github }: Scene) => github.editIssue(120, { body: marker('use-jwt') })],
])('posts a short comment beside a record that %s', async (_, post) => {
  const scene = await startScene({ github: { users: [{ login: 'carol', permission: 'read' }] } });
  post(scene);
  await decide(teammate(scene, 'carol'), { supersedes: ['120/use-jwt'] });
  expect(scene.github.comments(120).at(-1)).toMatchObject({
    author: 'carol',
    body: expect.stringMatching(/^<!--.*\n> \*\*Superseded:\*\* .*$/),
  });
  scene.github.deleteIssue(132);
  expect(await refs(scene.repo, { issue: 120 })).toEqual([]);
});

it('writes the ending later if GitHub fails just then, and only once', async () => {
  const { github, repo } = await startScene();
  await decide(repo, JWT, 120);
  github.fail({ method: 'PATCH', fault: 'store-then-502', times: 1 });
  await decide(repo, { supersedes: ['120/use-jwt'] });
  await decide(repo, { slug: 'use-tls' }, 120);
  github.fail({ method: 'PATCH', fault: 'rate-limit-429', times: 1 });
  await decide(repo, { slug: 'use-mtls', supersedes: ['120/use-tls'] });
  await sync(at(repo));
  expect(github.comments(120).map(({ body }) => body.match(/Superseded/g)?.length)).toEqual([1, 1]);
  expect(at(repo).outbox.all()).toEqual([]);
});

it('brings a record back when the typed comment that replaced it is deleted, and says that this is gone', async () => {
  const { github, repo } = await startScene();
  await decide(repo, JWT, 120);
  const { id } = github.addComment(132, `> Replaces \`use-jwt\` from #120\n\n${marker('use-sessions')}`);
  await sync(at(repo));
  github.deleteComment(id);
  expect(await told(repo)).toEqual([
    expect.stringMatching(/^132\/use-sessions no longer counts: its comment was deleted/),
  ]);
  expect(await refs(repo, { all: true })).toEqual(['120/use-jwt']);
});

it('takes no ending from an outsider, or from what a former member writes after leaving', async () => {
  const scene = await startScene();
  const { github, repo } = scene;
  await decide(repo, JWT, 120);
  const { id } = github.addComment(132, { author: 'bob', body: marker('use-sessions') });
  await sync(at(repo));
  github.addUser({ login: 'bob', permission: 'none' });
  github.editComment(id, `> Replaces \`use-jwt\` from #120\n\n${marker('use-sessions')}`);
  github.addComment(120, {
    author: 'mallory',
    body: '<!-- claude-issueops:ending {} -->\n> **Archived:** `use-jwt` is no longer in force.',
  });
  const writes = writesTo(github);
  await sync(at(repo));
  expect(await refs(repo, { all: true })).toEqual(['120/use-jwt']);
  expect(writesTo(github)).toEqual(writes);
});

it('says nothing when a member only makes their membership private', async () => {
  const scene = await startScene();
  await decide(teammate(scene));
  await sync(at(scene.repo));
  scene.github.addUser({ login: 'bob', permission: 'write', association: 'NONE' });
  expect(await told(scene.repo)).toEqual([]);
  expect(await refs(scene.repo)).toEqual(['132/use-sessions']);
});

it('lets a bot that is not trusted neither end nor reword what a person recorded', async () => {
  const scene = await startScene();
  await decide(scene.repo, JWT, 120);
  const [{ body } = { body: '' }] = scene.github.comments(120);
  const bot = teammate(scene, 'github-actions[bot]');
  await decide(bot, { supersedes: ['120/use-jwt'] });
  await retire(at(bot), '120/use-jwt', {});
  expect(await edit(at(bot), '120/use-jwt', { what: 'Use nothing.' })).toMatchObject({ outcome: 'refused' });
  expect(scene.github.comments(120)[0]?.body).toBe(body);
});

it('keeps no ending from someone whose permission was last checked before they wrote it', async () => {
  const { github, repo } = await startScene({
    github: { users: [{ login: 'carol', permission: 'write', association: 'NONE' }] },
  });
  await decide(repo, JWT, 120);
  github.addComment(120, { author: 'carol', body: marker('earlier') });
  await sync(at(repo));
  github.addUser({ login: 'carol', permission: 'none' });
  const body = `> Replaces \`use-jwt\` from #120\n\n${marker('use-sessions')}`;
  const { id } = github.addComment(132, { author: 'carol', body });
  await sync(at(repo));
  github.editComment(id, body.replace(/\*\*Consequences.*/, ''));
  await sync(at(repo));
  expect(await refs(repo)).toEqual([]);
  expect(await refs(repo, { issue: 120 })).toContain('120/use-jwt');
});

it('reports the records of a state issue that loses its label, and not a slug that is corrected', async () => {
  const { github, repo } = await startScene();
  await decide(repo, JWT, 'repo');
  const { id } = github.addComment(132, marker('tpyo', 'Do it.'));
  await sync(at(repo));
  github.editComment(id, marker('typo', 'Do it.'));
  github.editIssue(133, { labels: [] });
  expect(await told(repo)).toEqual([expect.stringMatching(/^repo\/use-jwt no longer counts: #133 lost the label/)]);
});
