export { proposalLine, withOpenProposals } from './ci-drafts';
export { hasOptedIn, publicNotice, sharesWithTeam } from './deliver/consent';
export { deliver } from './deliver/deliver';
export { refreshGhsIssue } from './fetch/ghs-issue';
export { issuesWithRecords, listings, type Query } from './fetch/listings';
export { lookUpBackedIssue, refreshBranch, refreshInProgress } from './fetch/look-up-issue';
export { lookUpRecord } from './fetch/look-up-record';
export { lookUpAuthors, refreshViewer } from './fetch/people';
export { projectColumn } from './fetch/project-column';
export { findStateIssues, refreshRecords } from './fetch/refresh-issue';
export { type Cue, cuesAt, FIXES_KEY } from './indexes/cues';
export { knownRoots } from './indexes/known-repositories';
export { issueRecords, neighboursIn, neighboursOf, readLogIndex, recordsCalled } from './indexes/log-index';
export { damagedIndexFiles, updateIndexes } from './indexes/maintain';
export { isEscalating, memoryFolder, planEscalation, updateMemory } from './indexes/memory';
export { overviewIn } from './indexes/overview';
export { type Index, isCurrent, LOG_INDEX_NAME, logVersion, withSavedIndex } from './indexes/saved-index';
export { searchIndex } from './indexes/search-index';
export { list, type ListFilter } from './list';
export {
  allRecords,
  cachedIssues,
  confirmedEntries,
  isInForce,
  issueEntries,
  type Log,
  titleOf,
} from './read/record-log';
export { show, type Shown } from './show';
export { freeSlug, settledConflictIds } from './slugs';
export { sync, type Synced } from './sync';
export { use } from './use';
export { addRecords, type Outcome, whileWriting } from './write/add-records';
export { moveBranchRecords } from './write/branch-records';
export { destinationOf } from './write/destination';
export { link, type Linked } from './write/link';
export { checked, deliveryFor, entryBase, handoffName, requireSlug, unconfirmedDelivery } from './write/new-entry';
export { asRecord, type PendingWrite, planRecords } from './write/plan-records';
export { publish, publishEntries } from './write/publish';
export { propose, record, type RecordFields, sessionIdOf } from './write/record';
export { retire } from './write/retire';
export { confirmedEntry, discardUnconfirmed, entryBehind, withdrawOwnUnconfirmed } from './write/unconfirmed';
export { withdraw } from './write/withdraw';
