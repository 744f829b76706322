export { proposalLine, syncCiDrafts, withOpenProposals } from './ci-drafts';
export { hasOptedIn, notOptedIn, publicNotice, sharesWithTeam } from './deliver/consent';
export { deliver } from './deliver/deliver';
export { whileWriting } from './deliver/locks';
export { refreshGhsIssue } from './fetch/ghs-issue';
export { whyRepositoryIsInDoubt } from './deliver/assumed-repository';
export { hasWholeHistory } from './fetch/history';
export { listings } from './fetch/listings';
export { pull } from './fetch/pull';
export { recheck } from './fetch/recheck';
export { lookUpBackedIssue, refreshBranch, refreshInProgress } from './fetch/look-up-issue';
export { lookUpRecord } from './fetch/look-up-record';
export { judgeRecorders, lookUpAuthors, refreshViewer } from './fetch/people';
export { projectColumn } from './fetch/project-column';
export { findStateIssues, refreshRecords, tryRefresh } from './fetch/refresh-issue';
export { issueRecords, neighboursIn, neighboursOf, readLogIndex, recordsByRef } from './indexes/log-index';
export {
  type AdrSummary,
  adrSummary,
  allAdrs,
  areAdrsIndexed,
  asInFiles,
  knowledgeVersion,
  needsAdrIndex,
  unsavedAdrIndexes,
  withAdrIndex,
  withAdrs,
} from './indexes/adr-index';
export { indexAdrs } from './indexes/index-adrs';
export { escalatedAmong } from './indexes/escalated';
export { forbiddenIn, recordsForbidding } from './indexes/forbidden';
export { damagedIndexFiles, updateIndexes } from './indexes/maintain';
export { concernsEveryone, isShared, overviewIn } from './indexes/overview';
export { FIXES_KEY, mayCoverFiles, recallEntriesAt, type RecallEntry } from './indexes/recall-entries';
export { type Index, LOG_INDEX_NAME, logVersion, readIfCurrent, SEARCH_INDEX_NAME } from './indexes/saved-index';
export { partsOf, searchIndex } from './indexes/search-index';
export { knownRoots, registrationOf } from './known-repositories';
export { list, type ListFilter } from './list';
export { isEscalating, MEMORY_IS_SANDBOXED, memoryFolder, planEscalation, updateMemory } from './memory';
export { adrFiles, isAdrFolder } from './read/adr-files';
export { PathFollower, PATHS_DELETED, withCodeMarks } from './read/code-marks';
export { allRecords, cachedIssues, confirmedEntries, issueEntries, titleOf } from './read/record-log';
export { show, type Shown } from './show';
export { freeSlug, settledConflictIds } from './slugs';
export { exchange, sync, type Synced } from './sync';
export { use } from './use';
export { addRecords, type Outcome, withMasked } from './write/add-records';
export { moveBranchRecords } from './write/branch-records';
export { destinationOf } from './write/destination';
export { edit } from './write/edit';
export { link, type Linked } from './write/link';
export { type Masked, maskedIn, maskedRemark } from './write/masked';
export * from './write/new-entry';
export { asRecord, type PendingWrite, planRecords } from './write/plan-records';
export { publish, publishEntries } from './write/publish';
export { pendingWrite, record, type RecordFields, sessionIdOf } from './write/record';
export { retire, retireAll } from './write/retire';
export { confirmedEntry, discardUnconfirmed, storedEntryOf, withdrawOwnUnconfirmed } from './write/unconfirmed';
export { withdraw, type Withdrawn } from './write/withdraw';
