// Compiled to a file of its own, so that a briefing from the cache never pays to load it.
export { refreshBriefing, briefNamedIssues } from '@issueops/lookup';
export { openWorkspace } from '@issueops/workspace';
