import type { Answer } from './backend';
import { failed, CostTracker } from './cost-tracker';

it('reports to the caller what a lost reply may have cost, so that its next round stays under the cap', async () => {
  const answers: Answer[] = [];
  const costs = new CostTracker({ maxCost: 1, onAnswer: (answer) => answers.push(answer) });
  await costs.report({ ...failed('a', 'unavailable', 'Timed out.'), unaccounted: 0.75 });
  expect(answers).toMatchObject([{ failure: { unaccounted: 0.75 } }]);
  expect(costs.affords(0.5)).toBe(false);
});
