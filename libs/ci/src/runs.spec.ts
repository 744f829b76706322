import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { startModel } from '@issueops/rig';
import { closeScenes, marker, type Scene, startScene } from '@issueops/scene';
import { briefRun } from './brief/brief-run';
import { captureRun } from './capture/capture-run';
import { readRunSummary } from './capture/run-summary';

let scene: Scene;

beforeEach(async () => {
  scene = await startScene({ repo: { branch: 'main' } });
});
afterEach(closeScenes);

const assistant = (block: object, fields: object = {}) => ({
  ...{ type: 'assistant', uuid: 'a', session_id: 's', message: { role: 'assistant', content: [block] } },
  ...fields,
});
const using = (name: string, input: object, fields?: object) => assistant({ type: 'tool_use', name, input }, fields);
const closing = (result: string) => ({ type: 'result', subtype: 'success', session_id: 's', result });
const saved = (messages: object[]) => scene.repo.write('execution.json', JSON.stringify(messages));
const summary = (...messages: object[]) => readRunSummary(saved(messages), (text) => text);

function run(event: object, env: object = {}) {
  const { github, repo } = scene;
  const runner = { GITHUB_REPOSITORY: 'acme/shop', GITHUB_RUN_ID: '7', GITHUB_WORKSPACE: repo.path };
  return {
    env: { ...repo.env, ...runner, GITHUB_EVENT_PATH: repo.write('event.json', JSON.stringify(event)), ...env },
    token: github.token('github-actions[bot]'),
    scratch: mkdtempSync(join(repo.home, 'run-')),
    issue: '',
  };
}

describe("a run's summary", () => {
  it("takes the last to-do list, and not a subagent's", () => {
    const todos = (...statuses: string[]) => ({ todos: statuses.map((status, at) => ({ status, content: `T${at}` })) });
    expect(
      summary(
        using('TodoWrite', todos('pending')),
        using('TodoWrite', todos('completed', 'in_progress')),
        using('TodoWrite', todos('pending', 'pending', 'pending'), { parent_tool_use_id: 'x' }),
      ),
    ).toMatchObject({ done: ['T0'], next: ['T1'], failure: 'it stopped before it finished' });
  });

  it("takes the checklist that Claude last left in claude-code-action's own comment, and each item once", () => {
    const update = (body: string) => using('mcp__github_comment__update_claude_comment', { body });
    expect(
      summary(
        update('- [ ] Read the code\n- [ ] Add a limit'),
        update('### Working\n\n- [x] Read the code\n- [ ] Add a limit\n- A remark'),
        closing('Out of time.\n\n## Next steps\n- Add a limit'),
      ),
    ).toMatchObject({ done: ['Read the code'], next: ['Add a limit'] });
  });

  it('takes no line of code for a heading or a step', () => {
    const text = 'Run this:\n```sh\n# once\nnpm ci\n```\nIt works.\n## Next steps\n- Deploy\n```\n- name: x\n```';
    expect(summary(closing(text))).toMatchObject({ closing: expect.stringContaining('It works.'), next: ['Deploy'] });
  });

  it.each(['## Remaining work\nNone.', '## Next.js upgrade\n- Moved the pages'])('finds no step in %j', (section) => {
    expect(summary(closing(`Finished.\n\n${section}`))?.next).toEqual([]);
  });
});

test("a comment on a pull request that closes nothing is briefed on the issue of that request's branch", async () => {
  const { github } = scene;
  github.addComment(132, marker('login'));
  const { number } = github.addPullRequest({ head: 'claude/issue-132-20260302-0830' });
  const event = { issue: { number, body: 'Adds logins.', pull_request: {} } };
  expect(await briefRun(run(event))).toMatchObject({ issue: 132, text: expect.stringContaining('Choose login.') });
});

test('a token that may not read pull requests is still briefed on the issue that one closes', async () => {
  scene.github.fail({ path: /pulls/, fault: 403 });
  const event = { issue: { number: 200, body: 'Closes #132', pull_request: {} } };
  expect(await briefRun(run(event))).toMatchObject({ issue: 132, problem: null });
});

test('`extract: api` posts what the model proposes, if Claude really said it', async () => {
  const said = 'Bursts must pass, so logins are now counted in a token bucket.';
  const proposal = { turn: 0, quote: said, kind: 'decision', why: 'Bursts must pass.' };
  const proposals = [
    { ...proposal, slug: 'buckets', statement: 'Count logins in a token bucket.' },
    { ...proposal, slug: 'bans', statement: 'Ban addresses.', quote: 'Every address gets banned for good.' },
  ];
  const model = await startModel({ answer: () => ({ value: { proposals } }) });
  const executionFile = saved([assistant({ type: 'text', text: said }), closing('Finished.')]);
  const options = run({ issue: { number: 132 } }, model.env);
  const captured = await captureRun({ ...options, executionFile, backend: 'api' }).finally(model.close);
  expect(captured).toEqual({ issue: 132, remarks: [] });
  expect(model.requests).toHaveLength(1);
  const [comment, ...others] = scene.github.comments();
  expect(comment?.body).toContain('- buckets: Count logins in a token bucket. · Why: Bursts must pass.');
  expect([comment?.body.includes('Ban addresses'), others]).toEqual([false, []]);
});
