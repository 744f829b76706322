import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { BOT, useScene } from './scene';

const scene = useScene();
const DECISION =
  '## Decision: use-sessions\n\n**What:** Sessions.\n\n**Why:** Revocable.\n\n**Alternatives considered:**\n- JWT -> stays valid\n\n**Consequences:** Few.';

function step(event: object) {
  const { github, repo } = scene;
  const env = {
    INPUT_MODE: 'pr',
    INPUT_TOKEN: github.token(BOT),
    GITHUB_REPOSITORY: 'acme/shop',
    GITHUB_EVENT_PATH: repo.write('event.json', JSON.stringify(event)),
    GITHUB_STEP_SUMMARY: repo.write('summary.md', ''),
    RUNNER_TEMP: repo.home,
  };
  return repo.cli(['action'], { env });
}

test("a fork's pull request gets the job summary and succeeds, with no checkout and none of the workspace's settings", async () => {
  const { github, repo } = scene;
  github.addComment(github.addIssue().number, DECISION);
  github.addComment(1, { author: 'mallory', body: DECISION.replace('use-sessions', 'theirs') });
  const { number } = github.addPullRequest({ head: 'mallory:work', body: 'Closes #1' });
  github.fail({ method: 'POST', path: /comments$/, fault: 403 });
  repo.settings({ trust: { authors: ['mallory'] } });
  rmSync(join(repo.path, '.git'), { recursive: true });

  expect(
    await step({ pull_request: { number, body: null, head: { ref: 'work' }, base: { ref: 'main' } } }),
  ).toMatchObject({ code: 0, stdout: 'Found 1 decision for #2.\n' });
  expect(readFileSync(join(repo.path, 'summary.md'), 'utf8')).toContain('Rejected: JWT -> stays valid');
  expect(github.comments(number)).toEqual([]);
});

test('an event without a pull request is wrong usage', async () => {
  expect(await step({ issue: { number: 1 } })).toMatchObject({
    code: 2,
    stdout: expect.stringContaining('pull_request'),
  });
});
