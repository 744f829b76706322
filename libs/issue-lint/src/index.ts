export { checkCommand } from './command/check-command';
export { lintIssues } from './issues/lint-target';
export {
  candidateOf,
  fetchIssue,
  lintCandidates,
  type LintedIssue,
  type LintReport,
  requireRules,
} from './issues/lint';
export { eventIssue, eventPullRequest, readRunEvent, type RunEvent } from './issues/run-event';
export { findRulesFile, loadRules, readTemplates, RULES_FILE } from './rules-file';
export { mendOf } from './suggest-fix';
