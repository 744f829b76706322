import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { startModel } from '@issueops/rig';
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

describe('an added line that breaks a decision', () => {
  const PATCH = "@@ -4,2 +4,3 @@\n import 'jsonwebtoken';\n-old();\n+jsonwebtoken.sign(user); // @bob\n+other();";

  async function run(inputs: Record<string, string>, patches: Record<string, string | null> = { 'src/a.ts': PATCH }) {
    const { github, repo } = scene;
    github.addComment(github.addIssue().number, `> Applies to \`src\` · forbids \`jsonwebtoken\`\n\n${DECISION}`);
    const files = [...Object.keys(patches), 'docs/a.md'];
    const { number } = github.addPullRequest({ head: 'work', files, patches: { ...patches, 'docs/a.md': PATCH } });
    const env = {
      INPUT_MODE: 'pr',
      INPUT_ISSUE: String(number),
      INPUT_TOKEN: github.token(BOT),
      GITHUB_REPOSITORY: 'acme/shop',
    };
    return {
      ...(await repo.cli(['action'], { env: { ...env, ...inputs } })),
      comment: github.comments(number)[0]?.body,
    };
  }

  test.each([
    ['', 'warning', 0],
    ['true', 'error', 1],
  ])('with enforce %j is a %s, and is in the comment', async (enforce, level, code) => {
    const result = await run({ INPUT_ENFORCE: enforce });
    expect([result.code, result.stdout.match(/^::.*?title/gm)]).toEqual([
      code,
      [`::${level} file=src/a.ts,line=5,title`],
    ]);
    expect(result.comment).toMatch(
      /break a decision\n\n- \[`1\/use-sessions`\].*\n.*`src\/a\.ts:5` adds `jsonwebtoken/,
    );
    expect(result.comment).not.toContain('@bob');
  });

  test('may be in a file that GitHub does not show, which is said', async () => {
    const result = await run({ INPUT_ENFORCE: 'true' }, { 'src/huge.ts': null });
    expect(result).toMatchObject({ code: 0, stdout: expect.stringContaining('no diff for 1 large file') });
  });

  test('is found by Claude with deep, whose words stay text', async () => {
    const finding = {
      ref: '1/use-sessions',
      file: 'src/a.ts',
      line: 1,
      quote: 'sign(',
      problem: 'See [this](https://x.test).',
    };
    const model = await startModel({ answer: () => ({ value: { findings: [finding] } }) });
    const result = await run(
      { ...model.env, INPUT_DEEP: 'true', INPUT_ENFORCE: 'true' },
      { 'src/a.ts': '@@ -0,0 +1 @@\n+sign(user);' },
    );
    await model.close();
    expect(result).toMatchObject({ code: 1, comment: expect.stringContaining("Claude's judgement: `See ") });
  });
});
