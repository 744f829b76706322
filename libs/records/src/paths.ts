const WILDCARD = /[*?{]/;
const MAX_ALTERNATIVES = 64;

const segmentsOf = (path: string): string[] => path.split('/').filter((segment) => segment !== '' && segment !== '.');

/** Expands `{a,b}`, innermost first. */
function alternatives(glob: string): string[] {
  const done: string[] = [];
  const open = [glob];
  for (let next = open.pop(); next !== undefined && done.length < MAX_ALTERNATIVES; next = open.pop()) {
    const group = /\{([^{}]*)\}/.exec(next);
    if (!group) done.push(next);
    else for (const choice of group[1]?.split(',') ?? []) open.push(next.replace(group[0], () => choice));
  }
  return done;
}

/** `any` matches any run of items. Only the last such wildcard backtracks, so no pattern takes exponential time. */
export function matchesWildcards<T>(
  pattern: ArrayLike<T>,
  items: ArrayLike<T>,
  any: T,
  isOne: (part: T, item: T) => boolean,
): boolean {
  let [at, star, resume] = [0, -1, 0];
  for (let item = 0; item < items.length;) {
    if (pattern[at] === any) [star, resume] = [at++, item];
    else if (at < pattern.length && isOne(pattern[at] as T, items[item] as T)) [at, item] = [at + 1, item + 1];
    else if (star >= 0) [at, item] = [star + 1, ++resume];
    else return false;
  }
  while (pattern[at] === any) at++;
  return at === pattern.length;
}

const matchesName = (glob: string, name: string): boolean =>
  matchesWildcards(glob, name, '*', (part, letter) => part === '?' || part === letter);

/**
 * Whether one of a record's `paths` covers a file, both relative to the repository's root. A plain path covers all that
 * lies under it, and a glob with no slash matches in any folder. Brackets are literal, as routes such as `[id]` need.
 */
export function covers(glob: string, file: string): boolean {
  const path = segmentsOf(file);
  return alternatives(glob).some((each) => {
    const pattern = segmentsOf(each);
    if (!WILDCARD.test(each)) return pattern.length > 0 && pattern.every((segment, at) => segment === path[at]);
    return matchesWildcards(glob.includes('/') ? pattern : ['**', ...pattern], path, '**', matchesName);
  });
}

/** The part of a glob before its first wildcard, in whole segments. Every match is under that path. */
export function fixedPart(glob: string): string {
  const segments = segmentsOf(glob);
  const wild = segments.findIndex((segment) => WILDCARD.test(segment));
  return (wild < 0 ? segments : segments.slice(0, wild)).join('/');
}
