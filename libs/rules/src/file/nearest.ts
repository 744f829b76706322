function distance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (let i = 0; i < from.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < to.length; j++) {
      const replace = (row[j] ?? 0) + (from[i] === to[j] ? 0 : 1);
      next.push(Math.min(replace, (row[j + 1] ?? 0) + 1, (next[j] ?? 0) + 1));
    }
    row = next;
  }
  return row[to.length] ?? 0;
}

/** The key that a misspelt one was probably meant to be. */
export function nearest(written: string, keys: string[]): string | undefined {
  const word = written.slice(0, 40).toLowerCase();
  return keys
    .map((key) => ({ key, edits: distance(word, key.toLowerCase()) }))
    .filter(({ key, edits }) => edits <= Math.max(2, key.length / 2))
    .sort((a, b) => a.edits - b.edits)[0]?.key;
}
