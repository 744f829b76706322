import { closeExtractions, QUOTE, startExtraction } from '@issueops/sessions/testing';
import { mineHistory } from '../../thread-history/mine-history';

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

describe('a history that is killed and resumed', () => {
  const WHOLE = { neverMined: 0, paidInVain: 0, drafts: 12, threadsToMine: 108 };

  it.each([
    ['batch', 'SIGKILL'],
    ['api', 'SIGTERM'],
  ] as const)(
    'is paid for once through %s, after %s',
    async (backend, signal) => {
      const counts = await mineHistory({ threads: 120, backend, signal });
      expect(counts).toMatchObject({ ...WHOLE, paidTwice: 0 });
      expect(counts.kills.length).toBeGreaterThanOrEqual(5);
      expect(counts.githubRequests).toBeLessThan(60);
    },
    180_000,
  );

  it('repeats only the four requests that were under way at each SIGKILL through api', async () => {
    const counts = await mineHistory({ threads: 120, backend: 'api', signal: 'SIGKILL' });
    expect(counts).toMatchObject(WHOLE);
    expect(counts.paidTwice).toBeLessThanOrEqual(3 * 4);
  }, 180_000);
});
