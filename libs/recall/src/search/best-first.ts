const FIRST_BATCH = 32;

function positionsBetween(scores: Float64Array, scored: number[], floor: number, ceiling: number): number[] {
  const positions: number[] = [];
  for (let at = 0, end = scored.length; at < end; at++) {
    const position = scored[at] ?? 0;
    const score = scores[position] ?? 0;
    if (score >= floor && score < ceiling) positions.push(position);
  }
  return positions;
}

/**
 * Yields the `scored` positions whose adjusted score is at least `min`, highest first and the later of equals first.
 * `adjust` may only lower a score, so it runs on the top scores a batch at a time and most matches are never adjusted.
 */
export function* bestFirst<T extends { score: number }>(
  scores: Float64Array,
  scored: number[],
  min: number,
  adjust: (position: number, score: number) => T,
): Generator<T> {
  const ascending = scores.toSorted();
  let waiting: { position: number; item: T }[] = [];
  for (let count = FIRST_BATCH, ceiling = Infinity; ceiling > min && (ascending.at(-1) ?? 0) >= min; count *= 4) {
    const floor = Math.max(min, ascending.at(-count) ?? 0);
    for (const position of positionsBetween(scores, scored, floor, ceiling))
      waiting.push({ position, item: adjust(position, scores[position] ?? 0) });
    waiting.sort((a, b) => b.item.score - a.item.score || b.position - a.position);
    // An item adjusted to below the floor must wait, since one in the next batch may beat it.
    for (const { item } of waiting) if (item.score >= floor) yield item;
    waiting = waiting.filter(({ item }) => item.score < floor);
    ceiling = floor;
  }
}
