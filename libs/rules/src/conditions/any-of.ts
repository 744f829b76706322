import type { Conditions } from '../rule-set';
import type { Condition, Failure } from '../verdict';

const canBeFixed = ({ condition }: Failure): boolean => condition !== 'author' && condition !== 'createdAfter';

/** A finding is shown as one clipped line, in which a long alternative would push out those after it. */
const MAX_DESCRIBED = 2;

function describe(failures: Failure[]): string {
  const problems = failures.map(({ condition, problem }) => (condition === 'anyOf' ? `[${problem}]` : problem));
  const more = problems.splice(MAX_DESCRIBED).length;
  return [...problems, ...(more > 0 ? [`And ${more} more.`] : [])].join(' ');
}

/** Holds if one alternative holds, fails if each is known to fail, and is otherwise unknown. */
export const anyOf: Condition<Conditions[]> = (alternatives, _issue, _match, { evaluate }) => {
  const failed: Failure[][] = [];
  for (const alternative of alternatives) {
    const verdict = evaluate(alternative);
    if (verdict.length === 0) return [];
    failed.push(verdict.filter((entry) => entry !== 'unknown'));
  }
  if (failed.some(({ length }) => length === 0)) return ['unknown'];

  const listed = failed.map((failures, at) => `(${at + 1}) ${describe(failures)}`).join(' ');
  // Picking an alternative is a choice, unless no edit could meet the others.
  const [only, ...others] = failed.filter((failures) => failures.every(canBeFixed)).flat();
  const { fix, options } = (others.length === 0 && only) || {};
  return [{ part: 'anyOf', problem: `Any one of these is enough: ${listed}`, fix, options }];
};
