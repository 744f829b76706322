import fc from 'fast-check';
import { bestFirst } from './best-first';

it('gives what settling and sorting every score would', () => {
  const scored = fc.record({ raw: fc.nat(40), kept: fc.constantFrom(1, 0.9, 0.5) });
  fc.assert(
    fc.property(fc.array(scored, { maxLength: 300, size: 'max' }), (all) => {
      const settle = (position: number, score: number) => ({ position, score: score * all[position]!.kept });
      const sorted = all
        .flatMap(({ raw }, position) => (raw ? settle(position, raw) : []))
        .sort((a, b) => b.score - a.score || b.position - a.position);
      expect([...bestFirst(new Float64Array(all.map(({ raw }) => raw)), settle)]).toEqual(sorted);
    }),
    { seed: 1 },
  );
});
