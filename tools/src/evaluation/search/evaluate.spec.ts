import { evaluateSearch, OWN_CASES } from './evaluate';

test('the evaluation scores English and other questions apart, and counts a miss', async () => {
  const { english, other } = await evaluateSearch(...OWN_CASES);
  expect(english).toEqual({ questions: 4, recallAt1: 0.75, recallAt5: 0.75, mrr: 0.75 });
  expect(other).toEqual({ questions: 1, recallAt1: 1, recallAt5: 1, mrr: 1 });
});
