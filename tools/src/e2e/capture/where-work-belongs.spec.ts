import type { Checkout } from '../../rig';
import { BRANCH, end, NEXT, say, session, start, useScene, WORK, writes } from './scene';

const scene = useScene();
const DECIDE = ['decide', 'use-sessions', '--what', 'Keep logins in sessions.'];
const EDIT = [{ prompt: 'Fix it.' }, { edit: 'src/new.ts' }];
/** Git's log counts in seconds, so this dates a step clearly after all that came before. */
const gitLater = (checkout: Checkout, ...args: string[]) =>
  checkout.run('git', args, { env: { GIT_COMMITTER_DATE: new Date(Date.now() + 2000).toISOString() } });
const briefed = async (checkout: Checkout) =>
  (await checkout.cli(['brief', '--json'])).json<{ issue: unknown; guess: boolean; briefing: string }>();

describe('the current issue', () => {
  it.each(['worktree-132-auth', 'worktree-feat+132-auth'])('is read from the branch %s', async (branch) => {
    scene.github.addIssue({ number: 132, title: 'Authentication' });
    expect(await briefed(scene.clone(branch))).toMatchObject({ issue: 132, guess: false });
  });

  it("is the one that the branch's own commits close, and none that main's or a lower branch's do", async () => {
    for (const number of [7, 140, 141]) scene.github.addIssue({ number });
    const checkout = scene.clone('main');
    checkout.commit('Tidy, fixes #7');
    checkout.git('switch', '--quiet', '--create', BRANCH);
    expect(await briefed(checkout)).toMatchObject({ issue: null });
    checkout.commit('Mend the login\n\nFixes #140');
    expect(await briefed(checkout)).toMatchObject({ issue: 140, guess: false });
    checkout.git('switch', '--quiet', '--create', 'ana/stacked');
    checkout.commit('Go on');
    expect(await briefed(checkout)).toMatchObject({ issue: null });
    checkout.git('switch', '--quiet', BRANCH);
    checkout.commit('Also closes #141');
    expect(await briefed(checkout)).toMatchObject({ issue: null });
  });

  it('is the repository on the default branch, whose briefing leads with its own records even beside a guess', async () => {
    const checkout = scene.clone('main');
    expect((await checkout.cli(DECIDE)).stdout).toContain('Recorded repo/use-sessions');
    expect(await briefed(checkout)).toMatchObject({ issue: 'repo', guess: false });
    const { number } = scene.github.addIssue({ labels: ['status:in-progress'] });
    await checkout.cli(['decide', 'guessed', '--what', 'Guessed.', '--issue', String(number)]);
    expect(await briefed(checkout)).toMatchObject({
      issue: number,
      guess: true,
      briefing: expect.stringMatching(/repo\/use-sessions[^]*\/guessed/),
    });
  });
});

describe('a branch with no issue', () => {
  it('keeps its records to itself, and moves them with their links to the pull request that it gains', async () => {
    const { github } = scene;
    const checkout = scene.clone();
    await checkout.cli(['decide', 'use-jwt', '--what', 'Use JWT.']);
    await checkout.cli([...DECIDE, '--supersedes', 'use-jwt']);
    expect((await start(checkout)).context).toContain('Keep logins in sessions.');
    expect((await start(checkout.worktree('ana/other'))).context).toBe('');
    expect(writes(github)).toEqual([]);

    const { number } = github.addPullRequest({ head: BRANCH });
    await start(checkout);
    const { context } = await start(checkout.clone({ env: github.env('bob') }));
    expect(context).toContain(`Pull request #${number}`);
    expect(context).toMatch(new RegExp(`- ${number}/use-sessions[^]*Rejected: “Use JWT.”`));
  });

  it('keeps its records when it is renamed', async () => {
    const checkout = scene.clone();
    await checkout.cli(DECIDE);
    await session(checkout);
    checkout.git('branch', '--move', 'ana/sessions');
    const { context } = await start(checkout);
    expect(context).toMatch(/Keep logins in sessions\.[^]*no tokens in the logs/);
  });

  it('moves its records to a pull request that was opened and merged between two sessions', async () => {
    const checkout = scene.clone();
    await checkout.cli(DECIDE);
    const { number } = scene.github.addPullRequest({ head: BRANCH, state: 'closed' });
    checkout.git('switch', '--quiet', 'main');
    checkout.git('branch', '--delete', BRANCH);
    await start(checkout);
    expect(scene.github.comments()).toMatchObject([{ issue: number }]);
  });

  it('inherits neither the records nor the pull request of an earlier branch of its name', async () => {
    const { github } = scene;
    const checkout = scene.clone();
    await checkout.cli(DECIDE);
    await session(checkout);
    github.addIssue({ number: 9 });
    github.addPullRequest({ head: BRANCH, body: 'Fixes #9', state: 'closed' });
    checkout.git('switch', '--quiet', 'main');
    checkout.git('branch', '--delete', BRANCH);
    await gitLater(checkout, 'switch', '--create', BRANCH);

    expect((await start(checkout)).context).toBe('');
    github.addPullRequest({ head: BRANCH });
    await checkout.cli(['sync']);
    expect(writes(github)).toEqual([]);
    expect((await checkout.cli(['search', 'logins'])).stdout).toContain('use-sessions');
  });

  it('keeps what a checkpoint finds when it is renamed in mid-session', async () => {
    const checkout = scene.clone('main', { autoCapture: 'local' });
    const { id } = await start(checkout);
    checkout.git('switch', '--quiet', '--create', 'tmp');
    say(checkout, id, WORK);
    const env = { GIT_COMMITTER_DATE: new Date().toISOString() };
    await checkout.run('git', ['branch', '--move', BRANCH], { env });
    await end(checkout, id);
    const records = (await checkout.cli(['list', '--all', '--json'])).json<{ branch: string }[]>();
    expect(new Set(records.map(({ branch }) => branch))).toEqual(new Set([BRANCH]));
    expect((await start(checkout)).context).toContain(NEXT);
  });

  it('keeps all it held when it is renamed and its old name is used again', async () => {
    const checkout = scene.clone();
    await checkout.cli(DECIDE);
    await session(checkout);
    checkout.git('branch', '--move', 'ana/first-try');
    await gitLater(checkout, 'switch', '--create', BRANCH, 'main');
    expect((await start(checkout)).context).toBe('');
    checkout.git('switch', '--quiet', 'ana/first-try');
    expect((await start(checkout)).context).toMatch(/Keep logins in sessions\.[^]*no tokens in the logs/);
  });

  it('inherits nothing through a name that it had for a moment', async () => {
    const checkout = scene.clone();
    await checkout.cli(DECIDE);
    checkout.git('switch', '--quiet', 'main');
    checkout.git('branch', '--delete', BRANCH);
    await gitLater(checkout, 'switch', '--create', BRANCH);
    await gitLater(checkout, 'branch', '--move', 'ana/dark-mode');
    scene.github.addPullRequest({ head: 'ana/dark-mode' });
    await start(checkout);
    expect(writes(scene.github)).toEqual([]);
  });

  it('says how many records a pin moved to the issue', async () => {
    scene.github.addIssue({ number: 50 });
    const checkout = scene.clone();
    await checkout.cli(['note', 'learning', 'The store needs a lock.']);
    expect((await checkout.cli(['use', '50'])).stderr).toContain('1 record of this branch moved there.');
    expect(scene.github.comments(50)).toHaveLength(1);
    expect((await checkout.cli(['use', '50', '--json'])).json()).toMatchObject({ moved: 0 });
  });

  it('takes its pin to a new name, and leaves only a guess to a new branch of the old one', async () => {
    scene.github.addIssue({ number: 50 });
    const checkout = scene.clone();
    await checkout.cli(['use', '50']);
    checkout.git('branch', '--move', 'ana/first-try');
    await gitLater(checkout, 'switch', '--create', BRANCH, 'main');
    await session(checkout, EDIT);
    expect(writes(scene.github)).toEqual([]);
    expect(await briefed(checkout)).toMatchObject({ issue: 50, guess: true });
    checkout.git('switch', '--quiet', 'ana/first-try');
    expect(await briefed(checkout)).toMatchObject({ issue: 50, guess: false });
  });

  it('keeps its records through a commit that closes a mistyped number', async () => {
    scene.github.addIssue({ number: 140 });
    const checkout = scene.clone();
    await checkout.cli(DECIDE);
    checkout.commit('Fixes #1400');
    await session(checkout, EDIT);
    checkout.git('commit', '--amend', '--allow-empty', '--message', 'Fixes #140');
    await checkout.cli(['sync']);
    expect(scene.github.comments()[0]).toMatchObject({ issue: 140, body: expect.stringContaining('use-sessions') });
  });

  it('posts no bare list of files to its pull request', async () => {
    scene.github.addPullRequest({ head: BRANCH });
    const checkout = scene.clone();
    checkout.settings({});
    await session(checkout, EDIT);
    const next = await start(checkout);
    expect(writes(scene.github)).toEqual([]);
    expect(next.context).toContain('src/new.ts');
    expect(next.systemMessage).not.toMatch(/stays on this machine/);
  });
});

describe("a number in a branch's name", () => {
  it.each([
    ['fix/404-page', 404, 'Add dark mode'],
    ['feat/2-factor-auth', 2, 'Choose a logo'],
    ['fix/500-errors', 500, 'Fix the footer'],
  ])('takes no automatic post on %s, and the user is told once', async (branch, number, title) => {
    scene.github.addIssue({ number, title });
    const checkout = scene.clone(branch, { autoCapture: 'team' });
    checkout.settings({});
    const starts = [await session(checkout), await session(checkout, EDIT), await start(checkout)];
    expect(writes(scene.github)).toEqual([]);
    expect(starts.map(({ systemMessage = '' }) => systemMessage.includes(`issueops use ${number}`))).toEqual([
      false,
      true,
      false,
    ]);
    expect(starts[2]!.context).toMatch(/This is a guess[^]*use-sessions \(unconfirmed\)/);

    await checkout.cli(['use', String(number)]);
    expect(scene.github.comments(number)).toMatchObject([{ body: expect.stringContaining('- [ ] **Decision:**') }]);
  });

  it.each<[string, (checkout: Checkout) => unknown, string?]>([
    ['a word of the title', () => scene.github.editIssue(404, { title: 'Missing pages look broken' })],
    ['the assignee', () => scene.github.editIssue(404, { assignees: ['alice'] })],
    ['the label', () => scene.github.editIssue(404, { labels: ['Status:In-Progress'] })],
    ['a record', (checkout) => checkout.cli(DECIDE)],
    ['a commit', (checkout) => checkout.commit('Start on #404')],
    ['a pull request', () => scene.github.addPullRequest({ head: 'fix/404-page', body: 'Part of #404' })],
    ['a prompt', () => undefined, 'See https://github.com/acme/shop/issues/404 first.'],
  ])('is backed by %s', async (_, arrange, prompt = 'Fix it.') => {
    scene.github.addIssue({ number: 404, title: 'Add dark mode' });
    const checkout = scene.clone('fix/404-page');
    checkout.settings({});
    await arrange(checkout);
    await session(checkout, [{ prompt }, { edit: 'src/new.ts' }]);
    expect(scene.github.comments(404).at(-1)?.body).toContain('src/new.ts');
  });

  it("leaves the automatic posts to the issue that the branch's pull request closes", async () => {
    const { github } = scene;
    for (const number of [140, 404]) github.addIssue({ number });
    github.addPullRequest({ head: 'fix/404-page', body: 'Fixes #140' });
    const checkout = scene.clone('fix/404-page');
    checkout.settings({});
    await session(checkout, EDIT);
    expect(github.comments().map(({ issue }) => issue)).toEqual([140]);
    expect((await start(checkout.clone({ env: github.env('bob') }))).context).toContain('src/new.ts');
  });
});

it('brings in the records of an issue that a prompt names, once, offers it to the skill, and files nothing there', async () => {
  const { github } = scene;
  github.addIssue({ number: 140, title: 'Sessions' });
  await scene.clone('main').cli([...DECIDE, '--issue', '140']);
  const checkout = scene.clone();
  checkout.settings({});
  const { id } = await start(checkout);
  const prompt = async (text: string) =>
    (await checkout.hook('UserPromptSubmit', { session_id: id, prompt: text })).context;

  expect(await prompt('Make it #333, as other/repo#140 does. <private>#140</private>')).toBe('');
  expect(await prompt('Carry on from #140.')).toMatch(/From #140 “Sessions”[^]*Keep logins in sessions\./);
  expect(await prompt('What of #140?')).toBe('');
  const prepared = await checkout.cli(['capture', '--prepare'], { env: { CLAUDE_CODE_SESSION_ID: id } });
  expect(prepared.json()).toMatchObject({
    issue: null,
    candidates: [{ issue: 140 }, { issue: null }, { issue: 'repo' }],
  });
  say(checkout, id, EDIT);
  await end(checkout, id);
  expect(github.comments()).toHaveLength(1);
});
