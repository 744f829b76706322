import type { Checkout, FakeGitHub } from '@issueops/rig';
import { at, closeScenes, listed, refs, startScene } from '@issueops/scene';
import { capture } from '@issueops/sessions';
import { sync } from '../sync';

afterEach(closeScenes);

const SESSION = { CLAUDE_CODE_SESSION_ID: 'one' };
const noteInput = (text: string) => JSON.stringify({ notes: [{ kind: 'task', text }] });
const note = (repo: Checkout, text: string) => capture(at(repo, SESSION), noteInput(text), {});
const close = (repo: Checkout, summary: string) =>
  capture(at(repo, SESSION), JSON.stringify({ handoff: { summary } }), { close: true });
const timesOn = (github: FakeGitHub, text: string) =>
  github.comments().filter(({ body }) => body.includes(text)).length;

/** Fails the next write of this method, and returns the function that stores it after all. */
function holdBack(github: FakeGitHub, method: 'PATCH' | 'POST', meanwhile = () => undefined as unknown): () => void {
  let store = (): unknown => {
    throw new Error(`No ${method} was sent.`);
  };
  github.onRequest = (request) => {
    if (request.method !== method) return undefined;
    const body = String(request.body.body);
    const id = Number(request.path.split('/').at(-1));
    store = () => (method === 'POST' ? github.addComment(132, body) : github.editComment(id, body));
    github.onRequest = undefined;
    meanwhile();
    return 504;
  };
  return () => void store();
}

describe('an update that GitHub applies after it has reported failure', () => {
  it('wipes out no later note, and repeats none', async () => {
    const { github, repo } = await startScene();
    await note(repo, 'First.');
    const apply = holdBack(github, 'PATCH');
    for (const text of ['Second.', 'Third.', 'Fourth.']) await note(repo, text);
    apply();
    await sync(at(repo));
    expect(['First.', 'Second.', 'Third.', 'Fourth.'].map((text) => timesOn(github, text))).toEqual([1, 1, 1, 1]);
    expect(github.comments()).toHaveLength(2);
  });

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

  it('does not bring back an older version of a handoff', async () => {
    const { github, repo } = await startScene();
    await close(repo, 'Began.');
    const apply = holdBack(github, 'PATCH');
    for (const summary of ['Halfway.', 'Nearly.', 'Done.']) await close(repo, summary);
    apply();
    expect(await listed(repo.clone())).toMatchObject([{ summary: 'Done.' }]);
    await sync(at(repo));
    expect(github.comments()).toMatchObject([{ body: expect.stringContaining('Done.') }]);
  });
});

it('an update that GitHub refused leaves the comment open to later notes', async () => {
  const { github, repo } = await startScene();
  await note(repo, 'First.');
  github.fail({ method: 'PATCH', fault: 'rate-limit-429', times: 1 });
  for (const text of ['Second.', 'Third.']) await note(repo, text);
  expect(github.comments()).toMatchObject([{ body: expect.stringMatching(/First[^]*Second[^]*Third/) }]);
});

describe('a new comment that GitHub stores late', () => {
  it("does not hide its handoff's later versions", async () => {
    const { github, repo } = await startScene();
    const store = holdBack(github, 'POST');
    for (const summary of ['Began.', 'Halfway.']) await close(repo, summary);
    store();
    await close(repo, 'Done.');
    expect(await listed(repo.clone())).toMatchObject([{ summary: 'Done.' }]);
    await sync(at(repo));
    expect(github.comments()).toHaveLength(1);
  });

  it('is removed though it lands just before the second try, which later notes join', async () => {
    const { github, repo } = await startScene();
    const store = holdBack(github, 'POST');
    await note(repo, 'First.');
    github.onRequest = ({ method }) => (method === 'POST' ? store() : undefined);
    await note(repo, 'Second.');
    await sync(at(repo));
    expect(github.comments()).toMatchObject([{ body: expect.stringMatching(/First[^]*Second/) }]);
  });
});
