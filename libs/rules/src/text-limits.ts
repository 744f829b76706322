import type { Matcher } from './matcher';
import type { TextLimits } from './rule-set';
import type { Verdict } from './verdict';

/** Checks a title or a body against its limits. Length is in characters, without the white space around the text. */
export function checkText(field: string, limits: TextLimits, raw: string | undefined, match: Matcher): Verdict {
  if (raw === undefined) return ['unknown'];
  const { minLength = 0, maxLength = Infinity } = limits;
  const text = raw.replaceAll('\r\n', '\n').trim();
  const length = text.replace(/[\u{10000}-\u{10ffff}]/gu, '.').length;
  const verdict: Verdict = [];

  for (const part of ['pattern', 'notPattern'] as const) {
    const pattern = limits[part];
    if (pattern === undefined) continue;
    const [matches, wanted] = [match(pattern, text), part === 'pattern'];
    const problem = `The ${field} must ${wanted ? '' : 'not '}match /${pattern.replaceAll('\n', '\\n')}/.`;
    if (matches !== wanted) verdict.push(matches === undefined ? 'unknown' : { part, problem });
  }
  const has = `The ${field} has ${length} character${length === 1 ? '' : 's'}`;
  if (length < minLength) verdict.push({ part: 'minLength', problem: `${has} and needs at least ${minLength}.` });
  if (length > maxLength) verdict.push({ part: 'maxLength', problem: `${has} and may have at most ${maxLength}.` });
  return verdict;
}
