import { basename } from 'node:path';
import { ownSets, readCases } from './cases';
import { evaluateSecrets } from './evaluate';

test.each(ownSets().map((file) => [basename(file), file]))(
  'at most 10%% of the secrets in %s are missed, and at most 5%% of its look-alikes are masked',
  (_, file) => {
    const { secrets, lookAlikes, missed, masked } = evaluateSecrets(readCases(file));
    expect(missed.length / secrets).toBeLessThanOrEqual(0.1);
    expect(masked.length / lookAlikes).toBeLessThanOrEqual(0.05);
  },
);

test('a secret that is masked only in part counts as missed, and a word that also stands beside it does not', () => {
  const cases = [
    { text: 'open sesame-street', secrets: ['sesame-street'] },
    { text: 'esame: sesame', secrets: ['sesame'] },
    { text: 'sesame oil', secrets: [] },
  ];
  expect(evaluateSecrets(cases, (text) => text.replace('sesame', '#'))).toEqual({
    secrets: 2,
    lookAlikes: 1,
    missed: ['open #-street'],
    masked: ['# oil'],
  });
});
