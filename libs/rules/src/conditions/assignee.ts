import { matching, onlyName } from '../glob';
import { quoteAll } from '../quote';
import type { Choice } from '../rule-set';
import type { Condition } from '../verdict';

const field = 'assignees';
const part = 'assignee';
const login = (name: string): string => name.replace(/^@/, '');

export const assignee: Condition<Choice> = (wanted, { assignees: { known, complete } }) => {
  if (typeof wanted === 'boolean') {
    if (known.length > 0) {
      return wanted ? [] : [{ part, problem: 'The issue must have no assignee.', fix: { field, remove: known } }];
    }
    if (!complete) return ['unknown'];
    return wanted ? [{ part, problem: 'The issue needs an assignee.' }] : [];
  }
  const values = [wanted].flat().map(login);
  if (matching(values, known.map(login)).length > 0) return [];
  // `@me` is whoever runs the command, who may be one of those wanted.
  if (!complete || known.includes('@me')) return ['unknown'];
  const problem = `The issue must be assigned to ${values.length > 1 ? 'one of ' : ''}${quoteAll(values)}.`;
  const only = onlyName(values);
  return [{ part, problem, ...(only ? { fix: { field, add: [only] } } : { options: { field, values } }) }];
};
