export type * from './issue';
export { checkIssue, newFindings } from './check';
export { isRuleSet } from './is-rule-set';
export { createMatcher, type Matcher } from './matcher';
export type { Mistake, RuleSet } from './rule-set';
export { compileRules, draftRules, rulesJsonSchema } from './rules-file';
