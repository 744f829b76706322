import type { Answer } from './backend';
import { failed, Tally } from './tally';

it('tells the asker what a lost reply may have cost, so that its next round stays under the cap', async () => {
  const answers: Answer[] = [];
  const tally = new Tally({ maxCost: 1, onAnswer: (answer) => answers.push(answer) });
  await tally.hand({ ...failed('a', 'unavailable', 'Timed out.'), unaccounted: 0.75 });
  expect(answers).toMatchObject([{ failure: { unaccounted: 0.75 } }]);
  expect(tally.affords(0.5)).toBe(false);
});
