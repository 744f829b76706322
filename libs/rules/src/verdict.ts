import type { Finding, IssueFacts } from './issue';
import type { Matcher } from './matcher';
import type { Conditions, Template } from './rule-set';

export interface Violation extends Pick<Finding, 'problem' | 'fix' | 'options'> {
  /** The part of the condition that failed. It stays the same while the issue's values change. */
  part: string;
}

/** One entry for each part of a condition that fails or cannot be decided. Empty: the condition holds. */
export type Verdict = (Violation | 'unknown')[];

export type Failure = Violation & { condition: keyof Conditions };

/** The verdicts of several conditions on one issue, together. */
export type Evaluate = (conditions: Conditions) => (Failure | 'unknown')[];

interface Context {
  evaluate: Evaluate;
  forms: Template[];
}

export type Condition<Wanted> = (wanted: Wanted, issue: IssueFacts, match: Matcher, context: Context) => Verdict;
