import { join } from 'node:path';
import { at, closeScenes, DECIDE, decide, refs, SESSIONS, startScene, writesTo } from '@issueops/scene';
import { sync } from '../sync';
import { use } from '../use';
import { publish } from './publish';
import { record } from './record';
import { retire } from './retire';
import { withdraw } from './withdraw';

afterEach(closeScenes);

describe('where a record lands', () => {
  it('is its branch, on this machine, while the issue is only a guess, and moves once that is picked', async () => {
    const { github, repo } = await startScene({ repo: { branch: 'tidy-up' } });
    github.editIssue(120, { labels: ['status:in-progress'] });
    expect(await repo.cli(DECIDE)).toMatchObject({
      code: 0,
      stderr: expect.stringMatching(/stays with branch tidy-up/),
    });
    expect(writesTo(github)).toEqual([]);
    await use(at(repo), 120);
    expect(github.comments()).toMatchObject([
      { issue: 120, body: expect.stringContaining('## Decision: use-sessions') },
    ]);
  });

  it('is nowhere on a detached HEAD', async () => {
    const { github, repo } = await startScene();
    repo.git('switch', '--quiet', '--detach');
    await expect(decide(repo)).rejects.toThrow(/HEAD is detached.*--issue/);
    expect(writesTo(github)).toEqual([]);
  });

  it("is the issue that the branch's pull request closes, or the pull request if it closes several", async () => {
    const { github, repo } = await startScene({ repo: { branch: 'tidy-up' } });
    const { number } = github.addPullRequest({ head: 'tidy-up', body: 'Fixes #120, fixes #132' });
    expect((await decide(repo, { slug: 'first' })).record).toMatchObject({
      ref: `${number}/first`,
      delivery: 'published',
    });
    github.editIssue(number, { body: 'Fixes #120' });
    expect((await decide(repo)).record.ref).toBe('120/use-sessions');
    expect(await refs(repo)).toEqual(['120/use-sessions', `${number}/first`]);
  });

  it("is upstream's issue in a fork, never the fork's own with that number", async () => {
    const { github, repo } = await startScene({ repo: { remote: 'https://github.com/alice/shop.git' } });
    const fork = github.addRepository('alice/shop');
    fork.addIssue({ number: 132 });
    repo.git('remote', 'add', 'upstream', 'git@github.com:acme/shop.git');
    await decide(repo);
    expect([github.comments(132).length, fork.comments(132).length]).toEqual([1, 0]);
  });

  it('does not change when the remotes do while it is queued', async () => {
    const { github, repo } = await startScene({ repo: { remote: 'https://github.com/alice/shop.git' } });
    const fork = github.addRepository('alice/shop');
    fork.addIssue({ number: 132 });
    await record(at(repo, { GH_TOKEN: undefined }), SESSIONS, {});
    repo.git('remote', 'add', 'upstream', 'https://github.com/acme/shop.git');
    await sync(at(repo));
    expect(writesTo(github)).toEqual([]);
    expect((await repo.cli(['doctor'])).stdout).toContain('GH_REPO=alice/shop issueops sync');
    await sync(at(repo, { GH_REPO: 'alice/shop' }));
    expect([github.comments(132).length, fork.comments(132).length]).toEqual([0, 1]);
  });

  it('is the same repository under its new name, once it is renamed and the remote follows', async () => {
    const { github, repo } = await startScene({ repo: { branch: 'tidy-up' } });
    await use(at(repo), 120);
    const offline = at(repo, { GH_TOKEN: undefined });
    await record(offline, SESSIONS, {});
    await record(offline, { ...SESSIONS, slug: 'use-tls' }, {});
    await withdraw(offline, ['use-tls'], 'draft');
    github.rename('globex/store');
    repo.git('remote', 'set-url', 'origin', 'https://github.com/globex/store.git');
    await repo.cli(['list']);
    expect(await sync(at(repo))).toMatchObject({ sent: 1, problems: [] });
    expect(await refs(repo, { delivery: 'draft' })).toEqual(['120/use-tls']);
    expect((await decide(repo, { slug: 'use-jwt' })).record.ref).toBe('120/use-jwt');
  });

  it("is an Enterprise host, which gets its own token and never github.com's", async () => {
    const host = 'git.example.com';
    const { github, repo } = await startScene({ github: { host }, repo: { remote: `git@${host}:acme/shop.git` } });
    const env = { GH_HOST: host, GITHUB_API_URL: `${github.url}/api/v3` };
    expect((await repo.cli(DECIDE, { env })).stderr).toContain('GH_ENTERPRISE_TOKEN');
    await sync(at(repo, { ...env, GH_ENTERPRISE_TOKEN: github.token('bob') }));
    expect(github.comments(132)).toMatchObject([{ author: 'bob' }]);
    expect(github.requests.filter(({ login }) => login !== 'bob')).toEqual([]);
  });
});

describe('what a record holds', () => {
  it('notifies nobody, and reads back as typed', async () => {
    const { github, repo } = await startScene();
    const what = 'Ask @bob and @claude about @types/node.';
    await decide(repo, { what, tags: ['@bob'], alternatives: ['@claude -> busy'] });
    expect(github.comments(132)[0]!.body).not.toMatch(/@(bob|claude|types)/);
    expect((await repo.clone().cli(['show', 'use-sessions'])).stdout).toContain(what);
  });

  it('has no weak password, on GitHub, on disk or in the output', async () => {
    const { github, sandbox, repo } = await startScene();
    const password = 'hunt' + 'er2';
    const text = `Use postgres://app:${password}@db/shop`;
    const { stdout } = await repo.cli(['note', 'learning', text, '--scope', 'cross-issue', '--json']);
    expect(stdout).toContain('postgres://app:');
    expect(stdout + JSON.stringify(github.requests)).not.toContain(password);
    expect(await repo.run('grep', ['-rl', password, sandbox.root])).toMatchObject({ code: 1, stdout: '' });
  });

  it('has paths from the root, wherever they were typed', async () => {
    const { repo } = await startScene();
    const file = repo.write('src/auth/token.ts', '');
    const paths = ['auth/**', './app.ts', '../README.md', 'src/db.ts', file, 'docs\\api\\'];
    const outcome = await record(at(repo, {}, join(repo.path, 'src')), { ...SESSIONS, paths }, {});
    const expected = ['src/auth/**', 'src/app.ts', 'README.md', 'src/db.ts', 'src/auth/token.ts', 'docs/api/'];
    expect(outcome.record.paths).toEqual(expected);
  });
});

describe('local mode', () => {
  it('makes no request, and posts only on `publish` once there is a remote', async () => {
    const { github, repo } = await startScene({ repo: { remote: null } });
    await decide(repo, { slug: 'use-jwt', what: 'Use JWT.' });
    expect((await decide(repo, { supersedes: ['use-jwt'] })).record.delivery).toBe('local');
    const blocker = await record(at(repo), { kind: 'blocker', text: 'No key.' }, {});
    await retire(at(repo), blocker.record.ref, {});
    await expect(publish(at(repo), 'all', {})).rejects.toThrow(/no GitHub remote/);
    expect(github.requests).toEqual([]);

    repo.git('remote', 'add', 'origin', 'https://github.com/acme/shop.git');
    await sync(at(repo));
    expect(writesTo(github)).toEqual([]);
    expect((await repo.cli(['publish', '--all'])).code).toBe(0);
    expect(await refs(repo.clone())).toEqual(['132/use-sessions']);
    expect(await publish(at(repo), 'all', {})).toEqual([]);
  });

  it('is what `publish: never` gives', async () => {
    const { github, repo } = await startScene();
    repo.settings({ publish: 'never' });
    expect((await decide(repo)).record.delivery).toBe('local');
    await expect(publish(at(repo), 'all', {})).rejects.toThrow(/"never"/);
    await sync(at(repo));
    expect(writesTo(github)).toEqual([]);
  });
});

describe('the state issue', () => {
  const isState = ({ labels }: { labels: string[] }) => labels.includes('issueops:state');

  it('is created once, and its body lists what is in force', async () => {
    const { github, repo } = await startScene();
    await decide(repo, { slug: 'use-jwt', what: 'Use JWT.' }, 'repo');
    await decide(repo.clone({ env: github.env('bob') }), { supersedes: ['repo/use-jwt'] }, 'repo');
    const [state, ...others] = github.issues().filter(isState);
    expect(others).toEqual([]);
    expect(github.comments(state!.number)).toHaveLength(2);
    expect(state!.body).toMatch(/\| Decision \|.*repo\/use-sessions.*Keep logins/);
    expect(state!.body).not.toContain('use-jwt');
  });

  it('is not created again after a lost reply', async () => {
    const { github, repo } = await startScene();
    github.fail({ method: 'POST', path: /issues$/, fault: 'store-then-502' });
    await decide(repo, {}, 'repo');
    expect(await sync(at(repo))).toMatchObject({ queued: 0, problems: [] });
    expect(github.issues().filter(isState)).toHaveLength(1);
    expect(github.comments()).toHaveLength(1);
  });

  it.each(['deleted', 'transferred', 'unlabelled'])('is made anew once it is %s', async (fate) => {
    const { github, repo } = await startScene();
    await decide(repo, { slug: 'use-jwt' }, 'repo');
    const { number } = github.issues().find(isState)!;
    if (fate === 'deleted') github.deleteIssue(number);
    else if (fate === 'transferred') github.transferIssue(number, github.addRepository('acme/api'));
    else github.editIssue(number, { labels: [] });
    expect((await decide(repo, {}, 'repo')).record).toMatchObject({ ref: 'repo/use-sessions', delivery: 'published' });
    expect(await refs(repo.clone(), { issue: 'repo' })).toEqual(['repo/use-sessions']);
  });

  it('is not created by someone whose label GitHub would drop', async () => {
    const { github, repo } = await startScene();
    const { message } = await decide(repo.clone({ env: github.env('mallory') }), {}, 'repo');
    expect(message).toContain('push access');
    expect(writesTo(github)).toEqual([]);
  });

  it("keeps a person's own description", async () => {
    const { github, repo } = await startScene();
    const state = github.addIssue({ labels: ['issueops:state'], body: 'Ours.' });
    await decide(repo, {}, 'repo');
    expect([state.body, github.comments(state.number).length]).toEqual(['Ours.', 1]);
  });
});
