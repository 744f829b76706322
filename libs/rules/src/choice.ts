import { matching, onlyName } from './glob';
import { quote, quoteAll } from './quote';
import type { Choice } from './rule-set';
import type { Verdict } from './verdict';

/** Checks a single-valued field against the values that a rule allows. */
export function checkChoice(field: 'milestone' | 'type', wanted: Choice, value: string | null | undefined): Verdict {
  if (value === undefined) return ['unknown'];
  if (typeof wanted === 'boolean') {
    const problem = wanted ? `The issue needs a ${field}.` : `The issue must have no ${field}.`;
    return wanted === Boolean(value) ? [] : [{ part: field, problem }];
  }
  const values = [wanted].flat();
  if (value && matching(values, [value]).length > 0) return [];
  const allowed = `${values.length > 1 ? 'one of ' : ''}${quoteAll(values)}`;
  const problem = `The ${field} must be ${allowed}${value ? `, not ${quote(value)}` : ''}.`;
  const set = onlyName(values);
  return [{ part: field, problem, ...(set ? { fix: { field, set } } : { options: { field, values } }) }];
}
