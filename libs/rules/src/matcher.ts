import { type Context, createContext, runInContext } from 'node:vm';

const PATTERN_MS = 250;
const TOTAL_MS = 1000;

/** Whether a user's pattern matches, or `undefined` if it ran out of time. */
export type Matcher = (pattern: string, text: string) => boolean | undefined;

/** Unicode mode supports `\p{L}` and emoji, but rejects common escapes such as `\-`. Those patterns fall back to plain mode. */
export function toRegExp(pattern: string): RegExp {
  const [, given = '', source = ''] = /^(?:\(\?([ims]+)\))?(.*)$/s.exec(pattern) ?? [];
  const flags = [...new Set(`m${given}`)].join('');
  try {
    return new RegExp(source, `${flags}u`);
  } catch {
    return new RegExp(source, flags);
  }
}

/** Made once, since it costs far more than a match and `lint` makes a matcher for each issue. */
let context: Context | undefined;

/** All patterns given to one matcher share one time budget, and one that timed out is not tried again. */
export function createMatcher(): Matcher {
  const timedOut = new Set<string>();
  let spent = 0;

  return (pattern, text) => {
    if (timedOut.has(pattern) || spent >= TOTAL_MS) return undefined;
    // Only a script's timeout can interrupt a regular expression.
    context ??= createContext();
    context['test'] = (): boolean => toRegExp(pattern).test(text);
    const start = Date.now();
    try {
      return runInContext('test()', context, { timeout: PATTERN_MS }) === true;
    } catch {
      timedOut.add(pattern);
      return undefined;
    } finally {
      spent += Date.now() - start;
    }
  };
}
