import { publish, record, sync } from '@issueops/record-log';
import { decide, refs } from '@issueops/record-log/testing';
import type { Checkout, EnvChanges } from '@issueops/rig';
import { at, closeScenes, marker, SESSIONS, startScene } from '@issueops/scene';
import { diagnose } from './diagnose';

afterEach(closeScenes);

async function said(repo: Checkout, check: string, env: EnvChanges = {}): Promise<string[]> {
  const diagnoses = await diagnose(repo.path, { ...repo.env, ...env });
  return diagnoses.filter((each) => each.check === check).map(({ status, detail }) => `${status}: ${detail}`);
}

describe('doctor', () => {
  it('warns until all of the history is read', async () => {
    const { repo } = await startScene();
    expect(await said(repo, 'history')).toEqual([expect.stringMatching(/^warning: Not all comments/)]);
    await sync(at(repo));
    expect(await said(repo, 'history')).toEqual([expect.stringMatching(/^ok/)]);
  });

  it('reports a GitHub that fails once, and asks it nothing more', async () => {
    const { github, repo } = await startScene();
    github.fail({ fault: 401 });
    const failed = (await diagnose(repo.path, repo.env)).filter(({ status }) => status === 'failed');
    expect(failed).toMatchObject([{ check: 'github', detail: expect.stringContaining('expired') }]);
    expect(github.requests.filter(({ path }) => path.includes('/issues'))).toEqual([]);
  });

  it("reports a queued record's error as that of the last try", async () => {
    const { repo } = await startScene();
    await record(at(repo, { GH_TOKEN: undefined }), SESSIONS, {});
    expect(await said(repo, 'outbox')).toEqual([
      'warning: 1 record queued. `issueops sync` sends it.',
      expect.stringMatching(/^warning: At the last try: There is no token/),
    ]);
  });

  it('names the switch that turned the hooks off', async () => {
    const { repo } = await startScene();
    expect(await said(repo, 'settings', { ISSUEOPS_DISABLE: '1' })).toEqual([
      'warning: Hooks are off. Unset ISSUEOPS_DISABLE.',
    ]);
    repo.settings({ enabled: false });
    expect(await said(repo, 'settings')).toEqual(['warning: Hooks are off. Set issueops.enabled to true.']);
  });

  it('says that nothing is published', async () => {
    const { repo } = await startScene();
    repo.settings({ publish: 'never' }, 'user');
    expect(await said(repo, 'settings')).toEqual([expect.stringMatching(/^ok: .*"never", so records stay/)]);
  });

  it.each([
    [{}, 'warning'],
    [{ publish: 'never' }, 'ok'],
    [{ fallbackSummary: false }, 'ok'],
  ])('suggests opting in to automatic handoffs only if they could be posted: %j', async (settings, status) => {
    const { repo } = await startScene();
    repo.settings(settings, 'user');
    expect(await said(repo, 'issue')).toEqual([expect.stringMatching(`^${status}: #132`)]);
  });
});

describe('a slug', () => {
  it('that was taken while a record was queued is reported until someone settles it', async () => {
    const { github, repo } = await startScene();
    await record(at(repo, { GH_TOKEN: undefined }), SESSIONS, {});
    github.addComment(132, { author: 'bob', body: marker('use-sessions') });
    const outbox = async () => (await diagnose(repo.path, repo.env)).find(({ check }) => check === 'outbox')?.status;
    expect((await sync(at(repo))).problems).toEqual([expect.stringContaining('--supersedes 132/use-sessions')]);
    expect(await outbox()).toBe('warning');

    await decide(repo, { supersedes: ['132/use-sessions'] });
    expect(await refs(repo)).toEqual(['132/use-sessions-2']);
    expect(await outbox()).toBe('ok');
    expect(await publish(at(repo), 'all', {})).toEqual([]);
  });
});
