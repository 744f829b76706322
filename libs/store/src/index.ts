export { Cache, type CachedIssue, type IssueHeading, type Overview, type Post, type RepositoryFacts } from './cache';
export { isRunning, LockBusy, withLock } from './lock';
export { logPath, writeLog } from './log';
export { leaveNotice, takeNotices } from './notices';
export { Outbox, type Unsent } from './outbox';
export { readPins, savePin } from './pins';
export { raiseRevision, readRevision } from './revision';
export { newSession, type Session, Sessions, type Snapshot } from './sessions';
export { errorCode, isJson, type Json, StateFolder } from './state-folder';
