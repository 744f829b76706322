export {
  type BranchMentions,
  type BranchPullRequest,
  Cache,
  type CachedIssue,
  type IssueHeading,
  type Post,
  writersIn,
} from './cache';
export { addSpend, spentToday } from './daily-spend';
export { damagedCaches, removeLeftovers } from './housekeeping';
export { DamagedIndex, fingerprint, IndexFile, writeIndexFile } from './index-file';
export { LeftOffs } from './left-off';
export { isRunning, withLock } from './lock';
export { logPath, writeLog } from './log';
export { Mentions } from './mentions';
export { Mining } from './mining';
export { leaveNotice, takeNotices } from './notices';
export { Outbox, type Unsent } from './outbox';
export { type Pin, readPins, savePin } from './pins';
export { newSession, type Session, Sessions, type Snapshot } from './sessions';
export { errorCode, type Json, StateFolder } from './state-folder';
export { readUnconfirmedUpdates, saveUnconfirmedUpdates } from './unconfirmed-updates';
export { changedSince, raiseVersion, readVersion } from './version';
