// Compiled to a file of its own, so that a briefing from the cache never pays to load it.
export { endSession, mineSession, openWorkspace, refreshBriefing, takeSnapshot } from '@issueops/workflows';
