import { sync } from '@issueops/record-log';
import { listed } from '@issueops/record-log/testing';
import type { Checkout, FakeGitHub } from '@issueops/rig';
import { at, closeScenes, holdBack, startScene } from '@issueops/scene';
import { capture } from './capture';

afterEach(closeScenes);

const SESSION = { CLAUDE_CODE_SESSION_ID: 'one' };
const noteInput = (text: string) => JSON.stringify({ notes: [{ kind: 'task', text }] });
const note = (repo: Checkout, text: string) => capture(at(repo, SESSION), noteInput(text), {});
const close = (repo: Checkout, summary: string) =>
  capture(at(repo, SESSION), JSON.stringify({ handoff: { summary } }), { close: true });
const timesOn = (github: FakeGitHub, text: string) =>
  github.comments().filter(({ body }) => body.includes(text)).length;

describe('an update that GitHub applies after it has reported failure', () => {
  it('neither overwrites nor duplicates a later note', async () => {
    const { github, repo } = await startScene();
    await note(repo, 'First.');
    const apply = holdBack(github, 'PATCH');
    for (const text of ['Second.', 'Third.', 'Fourth.']) await note(repo, text);
    apply();
    await sync(at(repo));
    expect(['First.', 'Second.', 'Third.', 'Fourth.'].map((text) => timesOn(github, text))).toEqual([1, 1, 1, 1]);
    expect(github.comments()).toHaveLength(2);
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
