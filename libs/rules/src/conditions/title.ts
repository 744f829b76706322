import type { TextLimits } from '../rule-set';
import { checkText } from '../text-limits';
import type { Condition } from '../verdict';

/** A first word such as `iOS` or `package.json` is a name, and must not be capitalised. */
const capitalise = (text: string): string =>
  text.trim().replace(/^\p{Ll}(?=[\p{Ll}\p{M}'-]*[:,]?(?:\s|$))/u, (letter) => letter.toUpperCase());

export const title: Condition<TextLimits> = (limits, issue, match) =>
  checkText('title', limits, issue.title, match).map((violation) => {
    if (violation === 'unknown' || violation.part !== 'pattern') return violation;
    const set = capitalise(issue.title ?? '');
    const { pattern, notPattern } = limits;
    const passes = checkText('title', { pattern, notPattern }, set, match).length === 0;
    return passes ? { ...violation, fix: { field: 'title', set } } : violation;
  });
