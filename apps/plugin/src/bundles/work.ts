// Compiled to a file of its own, so that no briefing pays to load it.
export { recallForPrompt } from '@issueops/lookup';
export { endSession, mineSession, saveLeftOff, takeSnapshot } from '@issueops/sessions';
export { openWorkspace } from '@issueops/workspace';
