import { at, closeScenes, marker, startScene } from '@issueops/scene';
import { brief } from './brief';

afterEach(closeScenes);

const TOKEN = 'ghp_' + 'a1B2'.repeat(9);
/** It has no known shape, so only the variable that holds it tells that it is a secret. */
const IN_USE = 'plum-' + 'orchard-lantern';
const ENV = { ANTHROPIC_API_KEY: IN_USE };

describe.each([
  ['a token', TOKEN],
  ['a token that an invisible character splits', `${TOKEN.slice(0, 10)}\u200b${TOKEN.slice(10)}`],
  ['a credential in use', IN_USE],
])('a briefing masks %s', (_, secret) => {
  const title = `Login fails with ${secret} today`;
  const masked = 'Login fails with [redacted] today';

  it('in the title of its issue', async () => {
    const { github, repo } = await startScene();
    github.editIssue(132, { title });
    expect((await brief(at(repo, ENV), {})).issue?.details?.title).toBe(masked);
  });

  it('in the title of another issue in progress', async () => {
    const { github, repo } = await startScene();
    github.editIssue(120, { title, labels: ['status:in-progress'] });
    expect((await brief(at(repo, ENV), {})).inProgress).toEqual([{ number: 120, title: masked }]);
  });

  it("in the issue's body, a comment and a decision", async () => {
    const { github, repo } = await startScene();
    github.editIssue(132, { body: title });
    for (const body of [title, marker('use-redis', title)]) github.addComment(132, body);
    expect(await brief(at(repo, ENV), {})).toMatchObject({
      issue: { body: { text: masked } },
      comments: [{ text: masked }],
      records: [{ what: masked }],
    });
  });
});

it("a briefing quotes a teammate's comment, and none by a stranger, a workflow or another bot", async () => {
  const { github, repo } = await startScene();
  github.addUser({ login: 'triage[bot]', permission: 'write' });
  for (const author of ['bob', 'mallory', 'github-actions[bot]', 'triage[bot]'])
    github.addComment(132, { author, body: 'Ship it on Friday.' });
  expect((await brief(at(repo), {})).comments.map(({ author }) => author)).toEqual(['bob']);
});

it("an outsider's issue body is shown as theirs, and yields no record", async () => {
  const { github, repo } = await startScene();
  github.editIssue(132, { author: 'mallory', body: `Login is slow.\n\n${marker('use-jwt')}` });
  expect(await brief(at(repo), {})).toMatchObject({
    issue: { body: { text: expect.stringContaining('Login is slow.'), author: 'mallory', trusted: false } },
    records: [],
  });
});
