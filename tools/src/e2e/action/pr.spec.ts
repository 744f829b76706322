import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { runComposite } from './composite';
import { usePublishedAction } from './published';
import { BOT, useScene } from './scene';

const scene = useScene();
const DECISION =
  '## Decision: use-sessions\n\n**What:** Sessions.\n\n**Why:** Revocable.\n\n**Alternatives considered:**\n- JWT -> stays valid\n\n**Consequences:** Few.';

describe("through action.yml's own steps", () => {
  const published = usePublishedAction(scene);

  test("a fork's pull request gets the job summary and succeeds, with no checkout and none of the workspace's settings", async () => {
    const { github, repo } = scene;
    github.addComment(github.addIssue().number, DECISION);
    github.addComment(1, { author: 'mallory', body: DECISION.replace('use-sessions', 'theirs') });
    const { number } = github.addPullRequest({ head: 'mallory:work', body: 'Closes #1' });
    github.fail({ method: 'POST', path: /comments$/, fault: 403 });
    repo.settings({ trust: { authors: ['mallory'] } });
    rmSync(join(repo.path, '.git'), { recursive: true });

    const result = await runComposite({
      action: published.action,
      workspace: repo,
      token: github.token(BOT),
      event: { pull_request: { number, body: null, head: { ref: 'work' }, base: { ref: 'main' } } },
      inputs: { mode: 'pr' },
      env: { ...published.env, GITHUB_REPOSITORY: 'acme/shop' },
    });
    expect(result).toMatchObject({ code: 0, log: expect.stringMatching(/Found 1 decision for #2\.\n$/) });
    expect(result.summary).toContain('Rejected: JWT -> stays valid');
    expect(github.requests.filter(({ method }) => method === 'POST')).toMatchObject([{ status: 403 }]);
  }, 120_000);

  test('the second run starts from what the first one read', async () => {
    const { github, repo } = scene;
    github.addComment(github.addIssue().number, DECISION);
    const { number } = github.addPullRequest({ head: 'work', body: 'Closes #1' });
    const job = {
      ...{ action: published.action, workspace: repo, token: github.token(BOT), inputs: { mode: 'pr' } },
      event: { pull_request: { number, body: null, head: { ref: 'work' }, base: { ref: 'main' } } },
      env: { ...published.env, GITHUB_REPOSITORY: 'acme/shop' },
    };
    await runComposite(job);
    await runComposite(job);
    const listings = github.requests.filter(({ path }) => path.endsWith('/shop/issues/comments'));
    expect(listings.map(({ query }) => 'since' in query)).toEqual([false, true]);
  }, 120_000);
});

test('an event without a pull request is wrong usage', async () => {
  const event = scene.repo.write('event.json', JSON.stringify({ issue: { number: 1 } }));
  expect(await scene.repo.cli(['action'], { env: { INPUT_MODE: 'pr', GITHUB_EVENT_PATH: event } })).toMatchObject({
    code: 2,
    stdout: expect.stringContaining('pull_request'),
  });
});
