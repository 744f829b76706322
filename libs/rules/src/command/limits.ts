/** When one of these is exceeded, reading stops and returns the calls found so far. */
export const LIMITS = {
  /** Characters in a script or in one value. */
  size: 500_000,
  /** Syntax nodes and programs inside each other. A substitution or a block takes two. */
  nesting: 64,
  /** Substitutions in one script. */
  substitutions: 2_000,
  /** Here-documents in one script. */
  hereDocs: 300,
  /** Backticks and opening braces and brackets in one script. */
  openers: 20_000,
  /** Iterations of one loop that are evaluated one by one. */
  iterations: 100,
  /** Commands and words evaluated in all. */
  steps: 20_000,
  /** Characters produced in all. */
  characters: 10_000_000,
  /** Variables, functions and files remembered. */
  names: 500,
  /** Words that are tried as the names of files to search for secrets. Reading goes on past this one. */
  paths: 2_000,
} as const;

export class LimitReached extends Error {}
export class BadSyntax extends Error {}

/** A RangeError is the engine's own limit on the stack or on a string. */
export const isOverLimit = (error: unknown): boolean =>
  error instanceof LimitReached || (error as Error).name === 'RangeError';

/** The parser is slow on deep nesting and on floods of unclosed syntax, so this rough count comes first. */
export function isTooBigToParse(source: string): boolean {
  if (source.length > LIMITS.size) return true;
  const exceeds = (mark: RegExp, limit: number): boolean => source.split(mark, limit + 2).length > limit + 1;
  if (exceeds(/<<+/, LIMITS.hereDocs) || exceeds(/[`{[]/, LIMITS.openers)) return true;
  let depth = 0;
  let total = 0;
  for (const [mark] of source.matchAll(/[$<>]\(|\$\{|[)}]/g)) {
    if (mark.length === 1) depth = Math.max(0, depth - 1);
    else if (++depth > LIMITS.nesting || ++total > LIMITS.substitutions) return true;
  }
  return false;
}
