export { githubOfRun, repositoryOfRun } from './actions-run';
export { enableCompileCache } from './compile-cache';
export * from './connection';
export * from './current-issue/branch-facts';
export { issueOfBranch } from './current-issue/branch-issue';
export * from './current-issue/current-issue';
export { followBranch } from './current-issue/follow-branch';
export { refreshCommitMentions } from './current-issue/own-commits';
export { errorMessage, UsageError } from './errors';
export * from './failures';
export { branchDiff, type DiffOptions } from './changes/branch-diff';
export { branchFiles, refreshBranchFiles } from './changes/branch-files';
export { branchStartedAt, commitTimes, currentBranchName, localBranches } from './git/branch-log';
export { findCheckout, type GitContext, gitPath, isInside, realPath } from './git/checkout';
export { git } from './git/git';
export { areMovesCurrent, type Move, Moves, type MovesContext } from './git/moves';
export { openWorkspace } from './open-workspace';
export { findProject, NO_REPOSITORY, type Project } from './project';
export { readInput, readText } from './read-text';
export { clientVariables } from './settings/client-variables';
export { BACKENDS, DEFAULT_MODEL } from './settings/keys';
export { readSettings } from './settings/read-settings';
export {
  entriesOf,
  permissionOf,
  postsWithRecords,
  trustCheckOf,
  trustedEntries,
  unjudgedAmong,
  unjudgedNotice,
  unjudgedRecorders,
} from './trust';
export { userState } from './user-state';
export * from './workspace';
