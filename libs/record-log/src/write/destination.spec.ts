import { join } from 'node:path';
import { at, closeScenes, SESSIONS, startScene, writesTo } from '@issueops/scene';
import { decide, refs } from '../../fixtures/testing';
import { sync } from '../sync';
import { publish } from './publish';
import { record } from './record';

afterEach(closeScenes);

describe('where a record lands', () => {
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
});

describe('what a record holds', () => {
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

  it.each(['deleted', 'transferred', 'unlabelled'])('is created again once it is %s', async (fate) => {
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
