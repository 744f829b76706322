const FIRST_BATCH = 32;

function positionsBetween(scores: Float64Array, floor: number, ceiling: number): number[] {
  const positions: number[] = [];
  for (let at = 0, end = scores.length; at < end; at++) {
    const score = scores[at] ?? 0;
    if (score >= floor && score < ceiling) positions.push(at);
  }
  return positions;
}

/**
 * Whatever scored above 0, by the score that `settle` gives it, and of equals the later first. Only the first few of
 * very many are wanted, and `settle` may lower a score but never raise it, so the highest are settled a batch at a time.
 */
export function* bestFirst<T extends { score: number }>(
  scores: Float64Array,
  settle: (position: number, score: number) => T,
): Generator<T> {
  const ascending = scores.toSorted();
  let waiting: { position: number; item: T }[] = [];
  for (let count = FIRST_BATCH, ceiling = Infinity; ceiling > 0; count *= 4) {
    const floor = ascending.at(-count) ?? 0;
    for (const position of positionsBetween(scores, Math.max(floor, Number.MIN_VALUE), ceiling))
      waiting.push({ position, item: settle(position, scores[position] ?? 0) });
    waiting.sort((a, b) => b.item.score - a.item.score || b.position - a.position);
    // One that fell below the floor may yet be passed by one of the next batch.
    for (const { item } of waiting) if (item.score >= floor) yield item;
    waiting = waiting.filter(({ item }) => item.score < floor);
    ceiling = floor;
  }
}
