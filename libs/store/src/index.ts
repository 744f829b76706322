export * from './cache';
export { addSpend, spentToday } from './daily-spend';
export {
  hasReports,
  leaveHandover,
  offerHandovers,
  readHandover,
  removeHandover,
  saveReport,
  takeReports,
  waitingHandovers,
} from './handovers';
export { retryWhileInUse } from './file-in-use';
export { damagedCaches, removeLeftovers } from './housekeeping';
export { DamagedIndex, fingerprint, IndexFile, writeIndexFile } from './index-file';
export { type Inventory, isInUse, type KeptKind, removeInventory, takeInventory } from './inventory';
export { LeftOffs } from './left-off';
export { LockBusy, withLock } from './lock';
export { logPath, writeLog } from './log';
export { Mentions } from './mentions';
export { Mining } from './mining';
export { leaveNotice, takeNotices } from './notices';
export { Outbox, type Unsent } from './outbox';
export { type Pin, readPins, savePin } from './pins';
export * from './sandbox';
export { isClientRunning, newSession, type Session, Sessions } from './sessions';
export { shareWork } from './shared-work';
export { errorCode, type Json, replaceFile, StateFolder } from './state-folder';
export { readUnconfirmedUpdates, saveUnconfirmedUpdates } from './unconfirmed-updates';
export { changedSince, raiseVersion, readVersion } from './version';
