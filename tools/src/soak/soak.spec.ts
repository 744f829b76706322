import { type FinalState, audit } from './audit';
import { textOf } from './batches';
import { soak } from './soak';

describe('the soak', () => {
  it('neither loses nor duplicates a record in a short run', async () => {
    const result = await soak({ records: 80, seed: 1 });
    expect(result.violations).toEqual([]);
    expect(result.acknowledged).toBeGreaterThan(0);
    expect(Object.values(result.faults).some(Boolean)).toBe(true);
  });

  const [one, two] = [textOf(1), textOf(2)];
  const valid: FinalState = {
    acknowledged: [1],
    comments: [one, two],
    uncounted: [],
    unsent: [],
    lists: [one + two, one + two],
    revived: [],
  };

  it('accepts a record whose writer was killed before it could answer', () => {
    expect(audit(valid)).toEqual({ onGitHub: 2, duplicates: 0, lost: 0, revived: 0, violations: [] });
  });

  it.each<[string, Partial<FinalState>]>([
    ['Acknowledged, but not on GitHub: 1', { comments: [two] }],
    ['On GitHub more than once: 2', { comments: [one + two, two] }],
    ['On GitHub, but not listed: 2', { lists: [one, one] }],
    ['Listed, though it no longer counts: 2', { comments: [one], uncounted: [two] }],
    ['Shown as current after it had ended: 1/a', { revived: ['1/a'] }],
    ['Left in an outbox: 1/a.json', { unsent: ['1/a.json'] }],
    ['The clones list different records.', { lists: [one + two, one] }],
  ])('reports "%s"', (violation, damage) => {
    expect(audit({ ...valid, ...damage }).violations).toEqual([violation]);
  });
});
