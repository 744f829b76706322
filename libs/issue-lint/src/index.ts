export { checkCommand } from './command/check-command';
export { lintIssues } from './issues/lint-target';
export { fetchIssue, lintAll, type LintedIssue, type LintReport, requireRules, toLint } from './issues/lint';
export { eventIssue, eventPullRequest, readRunEvent, type RunEvent } from './issues/run-event';
export { findRulesFile, loadRules, readTemplates, RULES_FILE, TEMPLATES } from './rules-file';
export { suggestedFix } from './suggest-fix';
export { agrees, mayNameFiling, preparesToFile } from './guide/filing-signs';
export { rulesGuide } from './guide/rules-guide';
export { speaksOfFiling } from './guide/speaks-of-filing';
