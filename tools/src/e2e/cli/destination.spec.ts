import { publish, record, retire, sync, use, withdraw } from '@issueops/record-log';
import { decide, refs } from '@issueops/record-log/testing';
import { at, closeScenes, DECIDE, SESSIONS, startScene, writesTo } from '@issueops/scene';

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

  it('does not change when the remotes do while it is queued', async () => {
    const { github, repo } = await startScene({ repo: { remote: 'https://github.com/alice/shop.git' } });
    const fork = github.addRepository('alice/shop');
    fork.addIssue({ number: 132 });
    await record(at(repo, { GH_TOKEN: undefined }), SESSIONS, {});
    repo.git('remote', 'add', 'upstream', 'https://github.com/acme/shop.git');
    await sync(at(repo));
    expect(writesTo(github)).toEqual([]);
    expect((await repo.cli(['doctor'])).stdout).toContain('Records wait for alice/shop. With GH_REPO');
    await sync(at(repo, { GH_REPO: 'alice/shop' }));
    expect([github.comments(132).length, fork.comments(132).length]).toEqual([0, 1]);
  });

  it('is the same repository under its new name, once it is renamed and the remote follows', async () => {
    const { github, repo } = await startScene({ repo: { branch: 'tidy-up' } });
    await use(at(repo), 120);
    const offline = at(repo, { GH_TOKEN: undefined });
    await record(offline, SESSIONS, {});
    await record(offline, { slug: 'use-tls', what: 'Use TLS.' }, {});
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
});
