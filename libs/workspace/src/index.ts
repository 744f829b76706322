export { githubOfRun, repositoryOfRun } from './actions-run';
export { enableCompileCache } from './compile-cache';
export {
  addressOf,
  allSettledOrThrow,
  connectionOf,
  failedFor,
  githubOf,
  isTransient,
  isUnanswered,
  signedIn,
} from './connection';
export {
  isDefaultBranch,
  mentionsOf,
  noteNamedByPrompt,
  pullRequestOf,
  saveMentions,
  savePullRequest,
  TRUNKS,
} from './current-issue/branch-facts';
export { issueOfBranch } from './current-issue/branch-issue';
export {
  candidateIssues,
  currentIssue,
  type CurrentIssue,
  homeWithoutIssue,
  issuesBeside,
  keyOf,
  namedIssue,
  pinOf,
  writableIssue,
} from './current-issue/current-issue';
export { followBranch } from './current-issue/follow-branch';
export { refreshCommitMentions } from './current-issue/own-commits';
export { pinIssue } from './current-issue/pin-issue';
export { explain, UsageError } from './errors';
export { branchStartedAt, localBranches, presentName } from './git/branch-log';
export { findCheckout, isInside, realPath } from './git/checkout';
export { type Env, git } from './git/git';
export { openWorkspace } from './open-workspace';
export { findProject, NO_REPOSITORY, type Project, userState } from './project';
export { readInput, readText } from './read-text';
export { BACKENDS } from './settings/keys';
export { readSettings } from './settings/read-settings';
export { entriesOf, judgeOf, trustedEntries } from './trust';
export { cachedWorkspace, remotesFile, secretsOf, type Workspace, workspaceOf } from './workspace';
