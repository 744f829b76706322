import fc from 'fast-check';
import { bestFirst } from './best-first';

it('gives the same order as adjusting and sorting every score', () => {
  const scored = fc.record({ raw: fc.nat(40), kept: fc.constantFrom(1, 0.9, 0.5) });
  fc.assert(
    fc.property(
      fc.array(scored, { maxLength: 300, size: 'max' }),
      fc.constantFrom(Number.MIN_VALUE, 20),
      (all, min) => {
        const adjust = (position: number, score: number) => ({ position, score: score * all[position]!.kept });
        const sorted = all
          .map(({ raw }, position) => adjust(position, raw))
          .filter(({ score }) => score >= min)
          .sort((a, b) => b.score - a.score || b.position - a.position);
        expect([...bestFirst(new Float64Array(all.map(({ raw }) => raw)), [...all.keys()], min, adjust)]).toEqual(
          sorted,
        );
      },
    ),
    { seed: 1 },
  );
});
