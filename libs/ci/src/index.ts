export { briefRun } from './brief/brief-run';
export { captureRun } from './capture/capture-run';
export { lintInCi } from './lint/lint-in-ci';
export type { RunOptions } from './open-run';
export { decisionsOnPullRequest } from './pull-request/decisions-on-pull-request';
