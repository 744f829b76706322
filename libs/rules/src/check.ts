import { CONDITIONS, type Wanted } from './conditions';
import type { Finding, IssueFacts } from './issue';
import { createMatcher, type Matcher } from './matcher';
import { quote } from './quote';
import type { Conditions, Rule, RuleSet } from './rule-set';
import type { Violation, Verdict } from './verdict';

type Failure = Violation & { condition: string };

function run<Name extends keyof Wanted>(name: Name, all: Partial<Wanted>, issue: IssueFacts, match: Matcher): Verdict {
  const wanted = all[name];
  return wanted === undefined ? [] : CONDITIONS[name](wanted, issue, match);
}

/** The rule's failures, and a warning if one of its patterns ran out of time. */
function checkRule(rule: Rule, issue: IssueFacts, match: Matcher): { failures: Failure[]; warning?: Finding } {
  let warning: Finding | undefined;
  const evaluate = (conditions: Conditions): (Failure | 'unknown')[] =>
    (Object.keys(conditions) as (keyof Wanted)[]).flatMap((condition) =>
      run(condition, conditions, issue, (pattern, text) => {
        const matches = match(pattern, text);
        if (matches === undefined) {
          const problem = `Time ran out before the pattern ${quote(pattern)} was checked. Look for nested repeats, such as (a+)+, in the rules file.`;
          warning ??= { rule: rule.id, severity: 'warning', condition, problem };
        }
        return matches;
      }).map((entry) => (entry === 'unknown' ? entry : { ...entry, condition })),
    );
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
export function checkIssue({ rules }: RuleSet, issue: IssueFacts, match: Matcher = createMatcher()): Finding[] {
  return rules.flatMap((rule) => {
    const { failures, warning } = checkRule(rule, issue, match);
    return failures.map((failure) => toFinding(rule, failure)).concat(warning ?? []);
  });
}

/** The findings that an edit adds. A title that was already too long is not one, even if its length changed. */
export function newFindings(
  { rules }: RuleSet,
  before: IssueFacts,
  after: IssueFacts,
  match: Matcher = createMatcher(),
): Finding[] {
  return rules.flatMap((rule) => {
    const { failures, warning } = checkRule(rule, after, match);
    const old = new Set(failures.length > 0 ? checkRule(rule, before, match).failures.map(identity) : []);
    const fresh = failures.filter((failure) => !old.has(identity(failure)));
    return fresh.map((failure) => toFinding(rule, failure)).concat(warning ?? []);
  });
}
