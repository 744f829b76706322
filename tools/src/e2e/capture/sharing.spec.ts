import type { Checkout } from '../../rig';
import { BRANCH, CHOICE, end, NEXT, NO_TOKENS, proposal, RULE, say, session, SESSIONS } from './scene';
import { standing, start, useScene, WORK, writes } from './scene';

const scene = useScene();
const TEAM = { autoCapture: 'team' };
const MORE = [{ prompt: `Now the logout. ${CHOICE} ${RULE}` }, { edit: 'src/logout.ts' }, { say: 'Written.' }];
const bobOf = (checkout: Checkout) => checkout.clone({ env: scene.github.env('bob') });

function theComment() {
  const [comment, ...more] = scene.github.comments();
  expect(more).toEqual([]);
  return comment!;
}
const edit = (from: RegExp, to: string) =>
  scene.github.editComment(theComment().id, theComment().body.replace(from, to).replace(/\r?\n/g, '\r\n'));

async function shared(): Promise<Checkout> {
  scene.github.addPullRequest({ head: BRANCH });
  const alice = scene.clone(BRANCH, TEAM);
  await session(alice);
  return alice;
}

it("gives a pull request opened later by hand one comment, in the model's words, which briefs a teammate", async () => {
  const alice = scene.clone(BRANCH, TEAM);
  await session(alice);
  expect(writes(scene.github)).toEqual([]);
  const { number } = scene.github.addPullRequest({ head: BRANCH });
  const bob = bobOf(alice);
  alice.git('switch', '--quiet', 'main');
  await start(alice);

  expect(writes(scene.github)).toEqual([`POST /repos/acme/shop/issues/${number}/comments`]);
  expect(theComment().body).toMatch(
    /## Session summary[^]*Add the logout route[^]*- \[ \] \*\*Decision:\*\*[^]*- \[ \] \*\*Directive/,
  );
  expect(theComment().body).not.toMatch(/kick people|please|### Files/);
  const { context } = await start(bob);
  expect(context).toContain(`- ${number}/use-sessions (unconfirmed): “${SESSIONS}”`);
  expect(context).toContain(`- Next (unconfirmed): “${NEXT}”`);
  expect(context).not.toContain(CHOICE);
});

it("keeps a tick and a deleted line through the writer's next update, though the model proposes both again", async () => {
  const alice = await shared();
  edit(/- \[ \]/, '- [x]');
  edit(/^- \[ \] \*\*Directive.*\r?\n/m, '');
  expect(await standing(bobOf(alice))).toEqual(['use-sessions']);

  await session(alice, MORE);
  expect(scene.model.requests[1]!.text).toContain(`(discarded) ${NO_TOKENS}`);
  expect(theComment().body).toContain(`## Decision: use-sessions\n\n**What:** ${SESSIONS}`);
  expect(theComment().body).not.toMatch(/- \[|Tokens are never/);
  expect([await standing(alice), await standing(bobOf(alice))]).toEqual([['use-sessions'], ['use-sessions']]);
});

it('adds no line again that was deleted after a post whose reply was lost', async () => {
  const { github } = scene;
  github.onRequest = ({ method }) => {
    if (method === 'POST') return 'store-then-502';
    return github.comments().length ? 500 : undefined;
  };
  const alice = await shared();
  github.onRequest = undefined;
  edit(/^- \[ \] \*\*Directive.*\n/m, '');
  expect(await standing(alice)).toEqual(['use-sessions?']);
  expect(theComment().body).not.toContain(NO_TOKENS);
});

it.each(['alice', 'bob'])(
  "lets %s confirm and discard from the command line, in the writer's comment",
  async (login) => {
    const checkout = (await shared()).clone({ env: scene.github.env(login) });
    await checkout.cli(['sync']);
    expect((await checkout.cli(['review', '--json'])).json()).toMatchObject([
      { confirmed: false },
      { confirmed: false },
    ]);
    expect((await checkout.cli(['retire', 'no-token-logs'])).stdout).toContain('is discarded');
    await checkout.cli(['capture', '--input', '{"drafts":["use-sessions"]}']);
    expect(theComment().body).toContain('## Decision: use-sessions');
    expect(theComment().body).not.toMatch(/- \[|Unconfirmed|Amendment/);
    expect(await standing(bobOf(checkout))).toEqual(['use-sessions']);
  },
);

it('holds a discarding that GitHub did not get until the next sync', async () => {
  const alice = await shared();
  scene.github.fail({ fault: 'reset' });
  expect((await alice.cli(['retire', 'no-token-logs'])).stderr).toContain('only on this machine');
  expect(await standing(alice)).toEqual(['use-sessions?']);
  scene.github.heal();
  await alice.cli(['sync']);
  expect(theComment().body).not.toContain(NO_TOKENS);
});

it("puts the model's handoff in the place of the factual one on an issue, and gives each person one comment", async () => {
  const { github } = scene;
  github.addIssue({ number: 132, title: 'Auth' });
  const alice = scene.clone('feat/132-auth', TEAM);
  await session(alice);
  expect(theComment().body.match(/## Session summary|Changed 1 file|src\/login.ts`$/gm)).toEqual([
    '## Session summary',
    'src/login.ts`',
  ]);
  await session(alice, MORE);
  const bob = bobOf(alice);
  bob.settings(TEAM, 'user');
  await session(bob, MORE);
  expect(github.comments().map(({ author }) => author)).toEqual(['alice', 'bob']);
  expect(await standing(bob)).toEqual(['no-token-logs?', 'use-sessions?']);
});

it('goes on in a second comment once the first is full', async () => {
  const alice = await shared();
  edit(/^/, `${'x'.repeat(65_400 - theComment().body.length)}\n\n`);
  scene.answer = () => ({
    value: { proposals: [proposal('Now the logout.', 'post-logout', 'Logging out is a POST.')] },
  });
  await session(alice, MORE);
  expect(scene.github.comments().map(({ body }) => body.includes('Logging out is a POST.'))).toEqual([false, true]);
});

it('shares only records from the default branch, on the state issue', async () => {
  const alice = scene.clone('main', TEAM);
  await session(alice);
  expect(scene.github.issues()).toMatchObject([
    { labels: ['issueops:state'], body: expect.not.stringContaining(SESSIONS) },
  ]);
  expect(theComment().body).not.toContain('Session summary');
  expect((await start(bobOf(alice))).context).toContain('repo/use-sessions (unconfirmed)');
  expect((await start(alice)).context).toContain(NEXT);
});

it('files what was said on main under the branch that the session then made', async () => {
  const alice = scene.clone('main', TEAM);
  const { id } = await start(alice);
  say(alice, id, WORK.slice(0, 1));
  alice.git('switch', '--quiet', '--create', BRANCH);
  say(alice, id, WORK.slice(1));
  await end(alice, id);
  expect(writes(scene.github)).toEqual([]);
  expect((await start(alice)).context).toContain('- use-sessions (unconfirmed)');
});

describe('nothing is shared', () => {
  it.each([BRANCH, 'main'])(
    "from %s of a public repository, until the clone's own settings choose it",
    async (branch) => {
      const { github } = scene;
      github.settings.private = false;
      github.addPullRequest({ head: BRANCH });
      const alice = scene.clone(branch, TEAM);
      await session(alice);
      const { context, systemMessage } = await start(alice);
      expect(writes(github)).toEqual([]);
      expect(context).toContain(SESSIONS);
      expect(systemMessage).toMatch(/is public.*settings\.local\.json/);

      alice.settings(TEAM, 'local');
      scene.answer = () => ({
        value: { proposals: [proposal('Now the logout.', 'post-logout', 'Logging out is a POST.')] },
      });
      await session(alice, MORE);
      expect(theComment().body).toContain('Logging out is a POST.');
    },
  );

  it('from a public repository, and the user gets one piece of advice, after which doctor has no complaint', async () => {
    scene.github.settings.private = false;
    scene.github.addIssue({ number: 132, title: 'Auth' });
    const alice = scene.clone('feat/132-auth', TEAM);
    await session(alice);
    const { systemMessage } = await start(alice);
    expect(systemMessage).toContain('is public');
    expect(systemMessage).not.toContain('opted in');

    expect((await alice.cli(['doctor'])).stdout).toContain('has not opted in');
    alice.settings(TEAM, 'local');
    expect((await alice.cli(['doctor'])).stdout).not.toContain('has not opted in');
  });

  it.each<[string, () => object | undefined]>([
    ['without push access', () => void (scene.github.settings.permissions.alice = 'read')],
    ['on a closed issue', () => void scene.github.editIssue(132, { state: 'closed' })],
    ['with publish: never', () => ({ publish: 'never' })],
  ])('%s', async (_, arrange) => {
    scene.github.addIssue({ number: 132, title: 'Auth' });
    const alice = scene.clone('feat/132-auth', { ...TEAM, ...arrange() });
    await session(alice);
    expect([writes(scene.github), await standing(alice)]).toEqual([[], ['no-token-logs?', 'use-sessions?']]);
  });
});

it("counts no line, ticked or not, in a stranger's or a workflow's comment", async () => {
  const alice = await shared();
  const { id, body, issue } = theComment();
  scene.github.deleteComment(id);
  for (const author of ['mallory', 'github-actions[bot]'])
    scene.github.addComment(issue, { author, body: body.replace('- [ ]', '- [x]') });
  expect(await standing(bobOf(alice))).toEqual([]);
});

it('says above its heading that Claude recorded a decision, unless the user confirmed it in the skill', async () => {
  scene.github.addIssue({ number: 132 });
  const checkout = scene.clone('feat/132-auth');
  const asClaude = { env: { CLAUDE_CODE_SESSION_ID: 'one' } };
  await checkout.cli(['decide', 'by-claude', '--what', 'Drop the legacy login.'], asClaude);
  await checkout.cli(['decide', 'by-hand', '--what', 'Keep the form.']);
  await checkout.cli(['capture', '--input', '{"decisions":[{"slug":"by-skill","what":"Log nothing."}]}'], asClaude);
  await checkout.cli(['note', 'blocker', 'Ops has not provisioned Redis in staging.']);
  await checkout.cli(['link', 'by-hand', 'related_to', 'by-skill']);
  expect(scene.github.comments().map(({ body }) => body.match(/^(?:> Recorded|## ).*/gm))).toEqual([
    ['> Recorded by Claude, and not confirmed by a person', '## Decision: by-claude'],
    ['## Decision: by-hand'],
    ['## Decision: by-skill'],
    ['## Blocker'],
    ['## Amendment: link'],
  ]);
});

it('keeps the written handoff for its writer, and lets `publish --all` put no list of files in its place', async () => {
  const alice = await shared();
  expect((await start(alice)).context).toContain(`- Next (unconfirmed): “${NEXT}”`);
  alice.settings({ autoCapture: 'off' }, 'user');
  await session(alice, MORE);
  expect((await start(alice)).context).not.toContain('kept on this machine');
  const { body } = theComment();
  await alice.cli(['publish', '--all']);
  expect(scene.github.comments()[0]!.body).toBe(body);
  expect(
    scene.github
      .comments()
      .map((comment) => comment.body)
      .join(),
  ).not.toContain('src/logout.ts');
});

it("posts nothing that was said on main to a teammate's branch that the session only looked at", async () => {
  const { number } = scene.github.addPullRequest({ head: 'bob/invoices' });
  const alice = scene.clone('main', TEAM);
  alice.git('update-ref', 'refs/remotes/origin/bob/invoices', 'HEAD');
  const { id } = await start(alice);
  say(alice, id, WORK);
  alice.git('switch', '--quiet', 'bob/invoices');
  say(alice, id, [{ prompt: 'Have a look at what Bob did.' }, { say: 'It looks fine.' }]);
  const usual = scene.answer;
  scene.answer = (request) => (request.text.includes(CHOICE) ? usual(request) : { value: { proposals: [] } });
  await end(alice, id);
  expect(scene.model.requests.map(({ text }) => [text.includes(CHOICE), text.includes('what Bob did')])).toEqual([
    [true, false],
    [false, true],
  ]);
  expect(scene.github.comments(number)).toEqual([]);
  expect(theComment().body).toContain(SESSIONS);
});

it("lets no checkpoint delete a teammate's line", async () => {
  const { github } = scene;
  const { number } = github.addPullRequest({ head: BRANCH });
  const alice = scene.clone(BRANCH, TEAM);
  await alice.cli(['decide', 'use-jwt', '--what', 'Logins are JWTs.']);
  await session(alice);
  const bob = bobOf(alice);
  bob.settings(TEAM, 'user');
  const back = 'For my experiment go back to JWTs.';
  scene.answer = () => ({
    value: { proposals: [proposal(back, 'jwt', 'Logins are JWTs.', { supersedes: `${number}/use-sessions` })] },
  });
  await session(bob, [{ prompt: back }, { say: 'Done.' }]);
  expect(github.comments()[1]!.body).toContain(SESSIONS);
});

it('keeps a tick and a deletion once the pull request has come to close an issue', async () => {
  const { github } = scene;
  const alice = await shared();
  edit(/- \[ \]/, '- [x]');
  edit(/^- \[ \] \*\*Directive.*\r?\n/m, '');
  github.addIssue({ number: 140 });
  github.editIssue(theComment().issue, { body: 'Closes #140' });
  await session(alice, MORE);
  expect(scene.model.requests[1]!.text).toContain(`(discarded) ${NO_TOKENS}`);
  expect(github.comments(140)).toMatchObject([{ body: expect.not.stringContaining('- [ ]') }]);
});

it('takes a rewound turn out of the shared handoff, and shows it to the model no more', async () => {
  scene.github.addPullRequest({ head: BRANCH });
  const alice = scene.clone(BRANCH, TEAM);
  const { id } = await start(alice);
  say(alice, id, WORK);
  await alice.hook('PreCompact', { session_id: id });
  await alice.settled();
  expect(theComment().body).toContain(NEXT);
  scene.answer = () => ({ value: { proposals: [] } });
  say(alice, id, [{ rewind: 1 }, { prompt: 'Leave the logs as they are.' }, { say: 'Left.' }]);
  await end(alice, id);
  expect(theComment().body + scene.model.requests[1]!.text).not.toMatch(/logout route|Tokens are never/);
});

it("keeps a record that copies the user's sentence on this machine", async () => {
  scene.answer = () => ({
    value: { proposals: [proposal(CHOICE, 'copied', CHOICE), proposal(RULE, 'worded', NO_TOKENS)] },
  });
  const alice = await shared();
  expect([await standing(alice), await standing(bobOf(alice))]).toEqual([['copied?', 'worded?'], ['worded?']]);
});

it('posts nothing of a session on main to a branch that was made after it ended', async () => {
  scene.github.addIssue({ number: 77 });
  const alice = scene.clone('main', TEAM);
  const usual = scene.answer;
  scene.answer = () => ({ value: { nonsense: true } });
  await session(alice);
  scene.answer = usual;
  const env = { GIT_COMMITTER_DATE: new Date(Date.now() + 2000).toISOString() };
  await alice.run('git', ['switch', '--create', 'issue-77-dark-mode'], { env });
  await start(alice);
  expect(scene.github.comments(77)).toEqual([]);
  expect(theComment().body).toContain(SESSIONS);
});

it('posts the handoff where the edits were made, when one reply ends on another branch', async () => {
  for (const number of [12, 77]) scene.github.addIssue({ number });
  const alice = scene.clone('issue-12-login', TEAM);
  const { id } = await start(alice);
  say(alice, id, [{ prompt: `${CHOICE} Then go to the dark mode branch.` }, { edit: 'src/login.ts' }]);
  alice.git('switch', '--quiet', '--create', 'issue-77-dark-mode');
  say(alice, id, [{ say: 'Done, and switched.' }]);
  await end(alice, id);
  expect(scene.github.comments()).toMatchObject([{ issue: 12, body: expect.stringContaining(NEXT) }]);
});
