import { sync } from '@issueops/record-log';
import { listed, refs } from '@issueops/record-log/testing';
import { at, closeScenes, startScene } from '@issueops/scene';
import { capture } from './capture';

afterEach(closeScenes);

describe('handoffs', () => {
  const closing = (summary: string) => JSON.stringify({ handoff: { summary } });

  it('of two sessions that close at once both remain', async () => {
    const { github, repo } = await startScene();
    await Promise.all(
      ['one', 'two'].map((id) => capture(at(repo, { CLAUDE_CODE_SESSION_ID: id }), closing(id), { close: true })),
    );
    expect(github.comments(132)).toHaveLength(2);
    const summaries = (await listed(repo.clone())).map((each) => each.kind === 'handoff' && each.summary);
    expect(summaries.sort()).toEqual(['one', 'two']);
  });

  it('of ten CI runs, each in a fresh clone, share one comment', async () => {
    const { github, repo } = await startScene();
    for (let run = 1; run <= 10; run++) {
      const env = { ...github.env('github-actions[bot]'), CLAUDE_CODE_SESSION_ID: `run-${run}` };
      await capture(at(repo.clone(), env), closing(`Run ${run}.`), { close: true });
    }
    expect(github.comments()).toHaveLength(1);
    expect(await listed(repo)).toHaveLength(10);
  });
});

describe('a comment that GitHub stored after its record was sent again', () => {
  it("is not joined by its session's later notes", async () => {
    const { github, repo } = await startScene();
    const note = (text: string): Promise<unknown> =>
      capture(at(repo, { CLAUDE_CODE_SESSION_ID: 'one' }), JSON.stringify({ notes: [{ kind: 'task', text }] }), {});
    await note('Add the logout route.');
    for (const { body } of github.comments()) github.addComment(132, body);
    await note('Expire idle sessions.');
    await sync(at(repo));
    expect(github.comments()).toHaveLength(1);
    expect(await refs(repo)).toHaveLength(2);
  });
});

describe('a sync deletes no repeated comment', () => {
  it('that holds an older handoff, which a person has corrected', async () => {
    const { github, repo } = await startScene();
    const close = (summary: string): Promise<unknown> =>
      capture(at(repo, { CLAUDE_CODE_SESSION_ID: 'one' }), JSON.stringify({ handoff: { summary } }), { close: true });
    await close('Began.');
    github.fail({ method: 'PATCH', fault: 504, times: 1 });
    for (const summary of ['Halfway.', 'Done.']) await close(summary);
    for (const { id, body } of github.comments().slice(0, 1))
      github.editComment(id, { body: body.replace('Began.', 'Ask Bob first.'), updatedAt: '2099-01-01T00:00:00Z' });
    await sync(at(repo));
    expect(github.comments()).toHaveLength(2);
  });
});

const words = (length: number): string => 'word '.repeat(length / 5).trim();

it("puts a session's notes in a second comment once the first is full", async () => {
  const { github, repo } = await startScene();
  const notes = ['One', 'Two', 'Three'].map((name) => ({ kind: 'learning', text: `${name} ${words(30_000)}` }));
  await capture(at(repo, { CLAUDE_CODE_SESSION_ID: 'one' }), JSON.stringify({ notes }), {});
  expect(github.comments()).toHaveLength(2);
  expect(await listed(repo.clone())).toHaveLength(3);
});

it('capture takes null for a field that was left out', async () => {
  const { repo } = await startScene();
  const input = { issue: null, decisions: null, notes: [{ kind: 'task', text: 'Add logout.', priority: null }] };
  expect((await capture(at(repo), JSON.stringify(input), {})).outcomes).toMatchObject([{ outcome: 'recorded' }]);
});
