import assert from 'node:assert/strict';
import type { Case } from './case';
import { CASES } from './cases';
import { hookCommand } from './hook-command';
import { runCase } from './run-case';
import { byStage, onStage } from './stage';
import { tables } from './table';

const runOnce = (each: Case) => onStage((stage) => runCase(each, stage, 1));

const BURN = 'Buffer.alloc(200 * 2 ** 20, 1); while (process.cpuUsage().user + process.cpuUsage().system < 500_000);';

test('a figure is at least what the child itself counted, and a missed target is shown', async () => {
  const burner: Case = {
    name: 'burner',
    target: { peakMb: 150 },
    async arrange({ sandbox }) {
      const checkout = sandbox.repo();
      const args = [checkout.write('burn.js', BURN)];
      return { command: { checkout, args, check: ({ code }) => assert.equal(code, 0) } };
    },
  };
  const result = await runOnce(burner);
  expect(result.cpuMs).toBeGreaterThanOrEqual(498);
  expect(result.peakMb).toBeGreaterThan(200);
  expect(result.ratio).toBeCloseTo(result.cpuMs / result.baselineMs, 1);
  expect(tables([result], [])).toMatch(/burner .* empty script .* 150 MB \| NO /);
});

test('a hook that does not say what is expected gives no figure', async () => {
  const silent: Case = {
    name: 'silent',
    target: {},
    arrange: async ({ sandbox }) => ({
      command: hookCommand(sandbox.repo({ remote: null }), 'SubagentStart', ['a decision']),
    }),
  };
  await expect(runOnce(silent)).rejects.toThrow('The hook did not say "a decision"');
});

test('all the cases on one large log run on one stage, and every other case on its own', () => {
  const shared = byStage(CASES).filter((group) => group.length > 1);
  expect(shared.map((group) => group.map(({ name }) => /[\d,]+ records/.exec(name)?.[0]))).toEqual([
    Array(11).fill('10,000 records'),
    ['10,000 records', '10,000 records', '100,000 records', '100,000 records'],
    Array(7).fill('100,000 records'),
  ]);
});

test('the briefing after a compaction can be arranged, and says what its case expects', async () => {
  const cached = CASES.find(({ name }) => name.startsWith('briefing after a compaction'))!;
  expect((await runOnce(cached)).cpuMs).toBeGreaterThan(0);
});
