import { sync } from '@issueops/record-log';
import { refs } from '@issueops/record-log/testing';
import type { Checkout, Fault } from '@issueops/rig';
import { at, closeScenes, DECIDE, holdBack, SESSIONS, startScene } from '@issueops/scene';
import { capture } from '@issueops/sessions';

afterEach(closeScenes);

describe('a record is posted exactly once', () => {
  it('whichever request the process is killed at', async () => {
    const { github, repo } = await startScene();
    await repo.cli(DECIDE);
    const steps = github.requests.length;
    const kills = Array.from({ length: steps }, (_, step): [number, Fault] => [step + 1, 'stall']);
    for (const [index, [step, fault]] of [...kills, [steps, 'store-then-stall'] as const].entries()) {
      const { number } = github.addIssue();
      let seen = 0;
      const child = repo.spawnCli([...DECIDE, '--issue', String(number)]);
      github.onRequest = () => {
        if (++seen !== step) return undefined;
        child.kill('SIGKILL');
        return fault;
      };
      expect((await child.outcome).code).toBeNull();
      github.onRequest = undefined;
      expect(await sync(at(repo))).toMatchObject({ queued: 0, records: index + 2, problems: [] });
      expect(github.comments(number)).toHaveLength(1);
    }
  });

  it('when two captures run at once', async () => {
    const { github, repo } = await startScene();
    const input = JSON.stringify({ decisions: [SESSIONS] });
    const results = await Promise.all([1, 2].map(() => repo.cli(['capture', '--input', input])));
    expect(results.map(({ code }) => code)).toEqual([0, 0]);
    expect(github.comments()).toHaveLength(1);
  });

  it('when it was queued without a token, and shows meanwhile', async () => {
    const { github, repo } = await startScene();
    const env = { GH_TOKEN: undefined };
    const decided = await repo.cli(DECIDE, { env });
    expect(decided).toMatchObject({ code: 0, stdout: 'Recorded 132/use-sessions: queued for GitHub\n' });
    expect(decided.stderr).toContain('gh auth login');
    expect((await repo.cli(['brief'], { env })).stdout).toContain(SESSIONS.what);
    const synced = await Promise.all([sync(at(repo)), sync(at(repo))]);
    expect(synced.map(({ sent }) => sent).sort()).toEqual([0, 1]);
    expect(github.comments(132)).toHaveLength(1);
  });
});

const SESSION = { CLAUDE_CODE_SESSION_ID: 'one' };
const noteInput = (text: string) => JSON.stringify({ notes: [{ kind: 'task', text }] });
const note = (repo: Checkout, text: string) => capture(at(repo, SESSION), noteInput(text), {});

describe('an update that GitHub applies after it has reported failure', () => {
  it('wipes out nothing when its sender was killed while it waited', async () => {
    const { github, repo } = await startScene();
    await note(repo, 'First.');
    const child = repo.spawnCli(['capture', '--input', noteInput('Second.')], { env: SESSION });
    const apply = holdBack(github, 'PATCH', () => child.kill('SIGKILL'));
    expect((await child.outcome).code).toBeNull();
    await note(repo, 'Third.');
    apply();
    expect(await refs(repo.clone())).toEqual(['132/first', '132/second', '132/third']);
  });
});
