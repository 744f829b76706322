export { diagnose, type Diagnosis } from './doctor';
export { explain, UsageError } from './errors';
export { refreshBriefing, type Unrefreshed } from './fetching/refresh-briefing';
export { currentIssue, namedIssue } from './place/current-issue';
export type { Env } from './place/git';
export { openWorkspace } from './place/open-workspace';
export { findProject, NO_REPOSITORY, type Project } from './place/project';
export { recallWorkspace, type Workspace } from './place/workspace';
export { brief, list, type ListFilter, show, type Shown } from './queries';
export { capture } from './sessions/capture';
export { saveLeftOff } from './sessions/left-off';
export { interruptedSessions } from './sessions/liveness';
export { tellNamedIssues } from './sessions/named-in-prompt';
export { checkpointSession, sessionsOwedACheckpoint } from './sessions/recover';
export { endSession } from './sessions/end-session';
export { prepareCapture } from './sessions/prepare-capture';
export { takeSnapshot } from './sessions/snapshot';
export { tellBriefing, tellNews, tellSubagent, type Told } from './sessions/tell-session';
export { upkeep } from './sessions/upkeep';
export { readText } from './read-text';
export { sync, type Synced } from './sync';
export { use } from './use';
export type { Outcome } from './writing/add-records';
export { link, type Linked } from './writing/link';
export { publish } from './writing/publish';
export { record, type RecordFields } from './writing/record';
export { retire } from './writing/retire';
export { withdraw } from './writing/withdraw';
export { extract, type Extracted, type ExtractOptions } from './extracting/extract';
export { mineSession } from './extracting/mine-session';
export {
  approveDraft,
  awaitingReview,
  type DraftChange,
  editDraft,
  likelyIssues,
  waitingDrafts,
} from './extracting/review';
export type { Estimate } from './extracting/with-model';
export { titleOf } from './reading/record-log';
export { BACKENDS } from './settings/keys';
export { githubOfRun } from './linting/actions-run';
export { initRules } from './linting/init';
export type { LintedIssue, LintReport } from './linting/lint';
export { lintInCi } from './linting/lint-in-ci';
export { lintIssues } from './linting/lint-target';
export { checkCommand } from './rules/check-command';
export { mendOf } from './rules/mend';
export { recallForError } from './unasked/recall-for-error';
export { recallForFile } from './unasked/recall-for-file';
export { searchDeeply } from './searching/deep';
export { searchEverywhere } from './searching/everywhere';
export { searchRecords } from './searching/search';
export { recordsAbout } from './searching/why';
export { importFiles } from './exchanging/import-files';
export { EXPORT_FORMATS, type ExportOptions, exportRecords } from './exchanging/export-records';
export { recallForPrompt } from './unasked/recall-for-prompt';
export { briefRun } from './ci/brief-run';
export { captureRun } from './ci/capture-run';
export type { RunOptions } from './ci/open-run';
export { type WorkflowName, WORKFLOWS, workflowsNamed } from './ci/workflow-names';
export { decisionsOnPullRequest } from './pull-requests/decisions-on-pull-request';
export { eventIssue, eventPullRequest } from './ci/run-event';
