export type * from './issue';
export { checkIssue, newFindings } from './check';
export { createMatcher, type Matcher } from './matcher';
export type { Mistake, RuleSet } from './rule-set';
export { compileRules, draftRules, rulesJsonSchema } from './rules-file';
export { applyCall, unknownIssue } from './command/apply-call';
export { correctCommand, correctInPlace } from './command/correct-command';
export { mayTouchIssue } from './command/may-touch-issue';
export { readCommand } from './command/read-command';
