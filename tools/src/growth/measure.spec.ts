import { type Growth, isTooSteep } from './measure';

it.each<[string, Growth, boolean]>([
  ['linear work', { ms: 800, ratio: 8 }, false],
  ['quadratic work', { ms: 800, ratio: 64 }, true],
  ['work too quick to measure', { ms: 5, ratio: 64 }, false],
])('judges the growth of %s', (_, growth, steep) => {
  expect(isTooSteep(growth)).toBe(steep);
});
