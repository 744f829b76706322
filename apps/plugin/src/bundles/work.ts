// Compiled to a file of its own, so that no briefing pays to load it.
export {
  endSession,
  mineSession,
  openWorkspace,
  recallForPrompt,
  saveLeftOff,
  takeSnapshot,
} from '@issueops/workflows';
