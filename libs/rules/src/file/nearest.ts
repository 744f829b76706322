import { distance } from 'fastest-levenshtein';

/** The name that a misspelt one was probably meant to be. */
export function nearest(written: string, names: string[]): string | undefined {
  const word = written.slice(0, 200).toLowerCase();
  return names
    .map((name) => ({ name, edits: distance(word, name.toLowerCase()) }))
    .filter(({ name, edits }) => edits <= Math.max(2, name.length / 2))
    .sort((a, b) => a.edits - b.edits)[0]?.name;
}
