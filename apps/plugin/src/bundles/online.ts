// Compiled to a file of its own, so that a briefing from the cache never pays to load it.
export { openWorkspace, refreshBriefing, tellNamedIssues } from '@issueops/workflows';
