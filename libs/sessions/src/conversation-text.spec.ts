import { type Checkout, type Step, writeTranscript } from '@issueops/rig';
import { at, BRANCH, closeScenes, startScene } from '@issueops/scene';
import { LeftOffs } from '@issueops/store';
import { endSession } from './handoff/end-session';
import { takeSnapshot } from './snapshot';

afterEach(closeScenes);

/** It has no known shape, so only the variable that holds it tells that it is a secret. */
const IN_USE = 'plum' + 'orchard' + 'lantern'.repeat(5);
const ITS_START = IN_USE.slice(0, 11);
const TALK: Step[] = [
  { prompt: `Please make the login page work with ${IN_USE} on staging.` },
  { edit: 'src/login.ts' },
  { say: `The login page now works with ${IN_USE} on staging.` },
];

function sessionOf(repo: Checkout, steps: Step[]) {
  const path = writeTranscript(repo.transcriptPath('one'), { cwd: repo.path, branch: BRANCH, sessionId: 'one' }, steps);
  const workspace = at(repo, { ANTHROPIC_API_KEY: IN_USE });
  workspace.sessions.update('one', () => ({ transcript_path: path, branch: BRANCH }));
  return { workspace, path };
}

describe('the snapshot that is saved before a compaction', () => {
  it('holds no credential in use', async () => {
    const { workspace, path } = sessionOf((await startScene()).repo, TALK);
    const snapshot = JSON.stringify(takeSnapshot(workspace, path));
    expect(snapshot).toContain('login page');
    expect(snapshot).not.toContain(ITS_START);
  });

  it('holds no part of a credential in use where a long message is cut', async () => {
    const { repo } = await startScene();
    const { workspace, path } = sessionOf(repo, [{ prompt: `${IN_USE},`.repeat(40) }]);
    expect(JSON.stringify(takeSnapshot(workspace, path))).not.toMatch(/plum|orchard|lantern/);
  });

  it('is cleared when the session ends', async () => {
    const { workspace, path } = sessionOf((await startScene()).repo, TALK);
    workspace.sessions.update('one', () => ({ snapshot: takeSnapshot(workspace, path) }));
    await endSession(workspace, 'one');
    expect(workspace.sessions.get('one')?.snapshot).toBeNull();
  });
});

it('where a session left off is saved with no credential in use', async () => {
  const { workspace } = sessionOf((await startScene()).repo, TALK);
  await endSession(workspace, 'one');
  const saved = JSON.stringify(new LeftOffs(workspace.state, workspace.checkout.commonDir).get(BRANCH));
  expect(saved).toContain('login page');
  expect(saved).not.toContain(ITS_START);
});

describe('an automatic handoff', () => {
  async function postedAfter(command: string): Promise<string | undefined> {
    const { github, repo } = await startScene();
    repo.settings({});
    await endSession(sessionOf(repo, [{ edit: 'src/login.ts' }, { bash: command }]).workspace, 'one');
    return github.comments()[0]?.body;
  }

  it('posts a test command without the credential in use', async () => {
    const body = await postedAfter(`npm test -- ${IN_USE}`);
    expect(body).toContain('npm test');
    expect(body).not.toContain(ITS_START);
  });

  it('posts no part of a credential in use where a long command is cut', async () => {
    expect(await postedAfter(`npm test -- ${'a.spec.ts '.repeat(15)}${IN_USE}`)).not.toContain(ITS_START);
  });
});
