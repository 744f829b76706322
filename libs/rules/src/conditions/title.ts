import type { TextLimits } from '../rule-set';
import { checkText } from '../text-limits';
import type { Condition } from '../verdict';

/** A first word such as `iOS` or `package.json` is a name, and a capital would spoil it. */
const capitalise = (text: string): string =>
  text.trim().replace(/^\p{Ll}(?=[\p{Ll}\p{M}'-]*[:,]?(?:\s|$))/u, (letter) => letter.toUpperCase());

export const title: Condition<TextLimits> = (limits, issue, match) =>
  checkText('title', limits, issue.title, match).map((breach) => {
    if (breach === 'unknown' || breach.part !== 'pattern') return breach;
    const set = capitalise(issue.title ?? '');
    return match(limits.pattern ?? '', set) ? { ...breach, fix: { field: 'title', set } } : breach;
  });
