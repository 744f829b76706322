import { closeExtractions, QUOTE, startExtraction } from '@issueops/sessions/testing';

afterEach(closeExtractions);

const GITHUB = ['extract', '--from', 'github'];

describe('extract --from github', () => {
  it('gives the cost and the number of threads first, and then says what it found', async () => {
    const { repo, github, model } = await startExtraction();
    github.addComment(120, QUOTE);
    expect((await repo.cli([...GITHUB, '--dry-run', '--json'])).json()).toMatchObject({
      estimate: { requests: 1, dollars: expect.any(Number) },
      ...{ threads: 1, threadsRead: 2, drafts: [] },
    });
    expect(model.requests).toEqual([]);
    expect((await repo.cli(GITHUB)).stderr).toMatch(/Estimate: 1 request[^]*1 new draft from 1 thread\./);
    expect((await repo.cli(GITHUB)).stderr).toContain('No trusted author has said anything new in 2 threads.');
  });

  it.each([
    [['--backend', 'offline'], 'Mining threads needs a model'],
    [['session.jsonl'], 'takes no paths'],
    [['--issue', 'repo'], 'the number of an issue or pull request'],
  ])('refuses %j before any request', async (args, message) => {
    const { repo, github } = await startExtraction();
    expect(await repo.cli([...GITHUB, ...args])).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
    expect(github.requests).toEqual([]);
  });
});
