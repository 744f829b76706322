export { backgroundSync } from './background-sync';
export { capture, capturedRecord } from './capture/capture';
export { finishHandovers } from './capture/finish-handovers';
export { handOver } from './capture/hand-over';
export type { HandoverRequest } from './capture/handover-schema';
export { prepareCapture } from './capture/prepare-capture';
export { extract, type Extracted, type ExtractOptions } from './extract/extract';
export { mineSession } from './extract/mine-session';
export {
  approveDrafts,
  awaitingReview,
  type DraftChange,
  editUndoably,
  likelyIssues,
  requireUnchanged,
  waitingDrafts,
} from './extract/review';
export { type Answer, SavedAnswers, versionOf } from './extract/review-answers';
export { groupOf } from './extract/review-order';
export { findTranscripts, workTrees } from './extract/transcripts';
export type { Estimate } from './extract/with-model';
export { endSession } from './handoff/end-session';
export { saveLeftOff } from './handoff/left-off';
export { NO_FACTS } from './handoff/new-work';
export { interruptedSessions } from './liveness';
export { checkpointSession, sessionsAwaitingCheckpoint } from './recover';
export { takeSnapshot } from './snapshot';
