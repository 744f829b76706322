import { matching, onlyName } from '../glob';
import type { Names } from '../issue';
import { quoteAll } from '../quote';
import type { Conditions } from '../rule-set';
import type { Condition, Verdict } from '../verdict';

function atLeastOne(part: string, globs: string[], { known, complete }: Names): Verdict {
  if (matching(globs, known).length > 0) return [];
  if (!complete) return ['unknown'];
  const only = onlyName(globs);
  const wanted = only ? 'the label' : globs.length > 1 ? 'one of the labels' : 'a label that matches';
  const suggestion = only
    ? { fix: { field: 'labels' as const, add: [only] } }
    : { options: { field: 'labels' as const, values: globs } };
  return [{ part, problem: `The issue needs ${wanted} ${quoteAll(globs)}.`, ...suggestion }];
}

function exactlyOne(globs: string[], names: Names): Verdict {
  const found = matching(globs, names.known);
  if (found.length === 0) return atLeastOne('oneOf:none', globs, names);
  if (found.length === 1) return names.complete || onlyName(globs) ? [] : ['unknown'];
  const problem = `The issue may have only one of the labels ${quoteAll(found)}.`;
  return [{ part: 'oneOf:several', problem, options: { field: 'labels', values: found } }];
}

function none(globs: string[], { known, complete }: Names): Verdict {
  const violations: Verdict = matching(globs, known).map((label) => ({
    part: `noneOf:${label.toLowerCase()}`,
    problem: `The issue must not have the label ${quoteAll([label])}.`,
    fix: { field: 'labels', remove: [label] },
  }));
  return complete ? violations : [...violations, 'unknown'];
}

export const labels: Condition<NonNullable<Conditions['labels']>> = ({ allOf = [], anyOf, oneOf, noneOf }, issue) => [
  ...[allOf].flat().flatMap((glob) => atLeastOne(`allOf:${glob}`, [glob], issue.labels)),
  ...(anyOf ? atLeastOne('anyOf', [anyOf].flat(), issue.labels) : []),
  ...(oneOf ? exactlyOne([oneOf].flat(), issue.labels) : []),
  ...(noneOf ? none([noneOf].flat(), issue.labels) : []),
];
