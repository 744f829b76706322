// A bundle of its own, so that a hook that only reads the cache loads none of this.
export { checkCommand } from '@issueops/issue-lint';
export { briefNamedIssues, refreshBriefing } from '@issueops/lookup';
export { backgroundSync, checkpointSession, endSession, mineSession } from '@issueops/sessions';
export { saveLeftOff, sessionsAwaitingCheckpoint, takeSnapshot } from '@issueops/sessions';
export { openWorkspace } from '@issueops/workspace';
