/** A number from 0 up to 1. */
export type Random = () => number;

const MODULUS = 2 ** 31 - 1;

/** A multiplicative congruential generator: the same seed gives the same numbers. */
export function seeded(seed: number): Random {
  let state = (seed % (MODULUS - 1)) + 1;
  const next = (): number => (state = (state * 48_271) % MODULUS) / MODULUS;
  // The first numbers after a small seed are small too.
  for (let skipped = 0; skipped < 4; skipped++) next();
  return next;
}

export const pick = <T>(random: Random, items: readonly T[]): T => items[Math.floor(random() * items.length)] as T;
