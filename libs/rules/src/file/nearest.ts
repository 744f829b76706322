import { distance } from 'fastest-levenshtein';

/** The key that a misspelt one was probably meant to be. */
export function nearest(written: string, keys: string[]): string | undefined {
  const word = written.slice(0, 40).toLowerCase();
  return keys
    .map((key) => ({ key, edits: distance(word, key.toLowerCase()) }))
    .filter(({ key, edits }) => edits <= Math.max(2, key.length / 2))
    .sort((a, b) => a.edits - b.edits)[0]?.key;
}
