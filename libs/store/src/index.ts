export {
  type BranchMentions,
  type BranchPullRequest,
  Cache,
  type CachedIssue,
  type IssueHeading,
  type Overview,
  type Post,
} from './cache';
export { type Cue, CueTable } from './cue-table';
export { addSpend, spentToday } from './daily-spend';
export { damagedCaches, removeLeftovers } from './housekeeping';
export { LeftOffs } from './left-off';
export { isRunning, withLock } from './lock';
export { logPath, writeLog } from './log';
export { Mentions } from './mentions';
export { Mining } from './mining';
export { leaveNotice, takeNotices } from './notices';
export { Outbox, type Unsent } from './outbox';
export { type Pin, readPins, savePin } from './pins';
export { raiseRevision, readRevision } from './revision';
export { DamagedIndex, fingerprint, IndexFile, writeIndexFile } from './search-index';
export { newSession, type Session, Sessions, type Snapshot } from './sessions';
export { errorCode, type Json, StateFolder } from './state-folder';
export { readUnconfirmedUpdates, saveUnconfirmedUpdates } from './unconfirmed-updates';
