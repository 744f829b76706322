import { mineHistory } from './mine-history';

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
