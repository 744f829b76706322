export { backgroundSync } from './background-sync';
export { capture } from './capture/capture';
export { prepareCapture } from './capture/prepare-capture';
export { extract, type Extracted, type ExtractOptions } from './extract/extract';
export { mineSession } from './extract/mine-session';
export {
  approveDraft,
  awaitingReview,
  type DraftChange,
  editDraft,
  likelyIssues,
  waitingDrafts,
} from './extract/review';
export type { Estimate } from './extract/with-model';
export { endSession } from './handoff/end-session';
export { saveLeftOff } from './handoff/left-off';
export { NO_FACTS } from './handoff/new-work';
export { interruptedSessions } from './liveness';
export { checkpointSession, sessionsAwaitingCheckpoint } from './recover';
export { takeSnapshot } from './snapshot';
