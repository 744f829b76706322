const isGlob = (name: string): boolean => /[*?]/.test(name);

const characters = (text: string): string[] => [...text.normalize().toLowerCase()];

/** `*` is any text and `?` one character, in any letter case. Each piece takes its first fit, so nothing backtracks. */
function matchesGlob(glob: string, name: string): boolean {
  const text = characters(name);
  const fitsAt = (piece: string[], at: number): boolean =>
    piece.every((character, index) => character === '?' || character === text[at + index]);

  const [first = [], ...middle] = glob.split('*').map(characters);
  const last = middle.pop();
  if (!last) return first.length === text.length && fitsAt(first, 0);

  const end = text.length - last.length;
  let at = first.length;
  for (const piece of middle) {
    while (at + piece.length <= end && !fitsAt(piece, at)) at++;
    at += piece.length;
  }
  return at <= end && fitsAt(first, 0) && fitsAt(last, end);
}

/** The names that match any of the globs, each once. */
export function matching(globs: string[], names: string[]): string[] {
  const distinct = new Map(names.map((name) => [name.toLowerCase(), name]));
  return [...distinct.values()].filter((name) => globs.some((glob) => matchesGlob(glob, name)));
}

/** The one name that these globs allow, if there is only one. */
export function onlyName([first, ...others]: string[]): string | undefined {
  return first !== undefined && others.length === 0 && !isGlob(first) ? first : undefined;
}
