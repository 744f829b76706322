import { clip } from '@issueops/records';
import { CONDITIONS, type Wanted } from './conditions';
import type { Finding, IssueFacts } from './issue';
import { createMatcher, type Matcher } from './matcher';
import type { Conditions, Rule, RuleSet } from './rule-set';
import type { Evaluate, Failure } from './verdict';

/** Evaluates conditions on one issue. `onTimeout` is told of each pattern that runs out of time. */
function evaluator(
  { forms = [] }: RuleSet,
  issue: IssueFacts,
  match: Matcher,
  onTimeout?: (condition: string, pattern: string) => void,
): Evaluate {
  function run<Name extends keyof Wanted>(condition: Name, all: Partial<Wanted>): ReturnType<Evaluate> {
    const wanted = all[condition];
    const watched: Matcher = (pattern, text) => {
      const matches = match(pattern, text);
      if (matches === undefined) onTimeout?.(condition, pattern);
      return matches;
    };
    const verdict = wanted === undefined ? [] : CONDITIONS[condition](wanted, issue, watched, { evaluate, forms });
    return verdict.map((entry) => (entry === 'unknown' ? entry : { ...entry, condition }));
  }
  const evaluate: Evaluate = (conditions) =>
    (Object.keys(conditions) as (keyof Wanted)[]).flatMap((condition) => run(condition, conditions));
  return evaluate;
}

/** The rule's failures, and a warning if one of its patterns ran out of time. */
function checkRule(
  set: RuleSet,
  rule: Rule,
  issue: IssueFacts,
  match: Matcher,
): { failures: Failure[]; warning?: Finding } {
  let warning: Finding | undefined;
  const evaluate = evaluator(set, issue, match, (condition, pattern) => {
    const problem = `Time ran out before the pattern ${JSON.stringify(clip(pattern, 100))} was checked. Look for nested repeats, such as (a+)+, in the rules file.`;
    warning ??= { rule: rule.id, severity: 'warning', condition, problem };
  });
  const failuresOf = (conditions: Conditions): Failure[] => evaluate(conditions).filter((entry) => entry !== 'unknown');

  // A rule applies only if `when` is known to hold and `unless` is known not to.
  const applies = evaluate(rule.when ?? {}).length === 0 && (!rule.unless || failuresOf(rule.unless).length > 0);
  const failures = applies ? failuresOf(rule.require) : [];
  return { failures, warning };
}

function toFinding({ id, severity, message }: Rule, { condition, problem, fix, options }: Failure): Finding {
  const advice = { ...(message && { message }), ...(fix && { fix }), ...(options && { options }) };
  return { rule: id, severity, condition, problem, ...advice };
}

const identity = ({ condition, part }: Failure): string => `${condition}:${part}`;

/** The findings that are certain. Pass one `match` to several checks to give their patterns one time budget. */
export function checkIssue(set: RuleSet, issue: IssueFacts, match: Matcher = createMatcher()): Finding[] {
  return set.rules.flatMap((rule) => {
    const { failures, warning } = checkRule(set, rule, issue, match);
    return failures.map((failure) => toFinding(rule, failure)).concat(warning ?? []);
  });
}

/** The findings that an edit adds. A title that was already too long is not one, even if its length changed. */
export function newFindings(
  set: RuleSet,
  before: IssueFacts,
  after: IssueFacts,
  match: Matcher = createMatcher(),
): Finding[] {
  return set.rules.flatMap((rule) => {
    const { failures, warning } = checkRule(set, rule, after, match);
    const old = new Set(failures.length > 0 ? checkRule(set, rule, before, match).failures.map(identity) : []);
    const fresh = failures.filter((failure) => !old.has(identity(failure)));
    return fresh.map((failure) => toFinding(rule, failure)).concat(warning ?? []);
  });
}

const namesAuthor = ({ author, anyOf = [] }: Conditions = {}): boolean => Boolean(author) || anyOf.some(namesAuthor);

/** Whether learning the issue's author could add a finding. */
export function needsAuthor(set: RuleSet, issue: IssueFacts, match: Matcher): boolean {
  const evaluate = evaluator(set, issue, match);
  const mayHold = (conditions: Conditions): boolean => evaluate(conditions).every((entry) => entry === 'unknown');
  const mayFail = (conditions: Conditions): boolean => evaluate(conditions).length > 0;
  return set.rules.some(
    ({ when = {}, unless, require }) =>
      [when, unless, require].some(namesAuthor) && mayHold(when) && (!unless || mayFail(unless)) && mayFail(require),
  );
}
