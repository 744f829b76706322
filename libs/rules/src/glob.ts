import { matchesWildcards } from '@issueops/records';

const isGlob = (name: string): boolean => /[*?]/.test(name);

const characters = (text: string): string[] => [...text.normalize().toLowerCase()];

/** `*` is any text and `?` one character, in any letter case. */
const matchesGlob = (glob: string, name: string): boolean =>
  matchesWildcards(characters(glob), characters(name), '*', (part, letter) => part === '?' || part === letter);

/** The names that match any of the globs, each once. */
export function matching(globs: string[], names: string[]): string[] {
  const distinct = new Map(names.map((name) => [name.toLowerCase(), name]));
  return [...distinct.values()].filter((name) => globs.some((glob) => matchesGlob(glob, name)));
}

/** The one name that these globs allow, if there is only one. */
export function onlyName([first, ...others]: string[]): string | undefined {
  return first !== undefined && others.length === 0 && !isGlob(first) ? first : undefined;
}
