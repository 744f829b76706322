export type { ConnectOptions } from './client';
export { closedIssues } from './closed-issues';
export { connect } from './connect';
export { GitHubError, type FailureReason } from './error';
export { signInAdvice } from './failures';
export type {
  Author,
  ChangedFile,
  Comment,
  CommentPages,
  CommentQuery,
  GitHub,
  Issue,
  IssueQuery,
  Page,
  PageTag,
  PullRequest,
  PullRequestDetails,
} from './model';
export { mayNameIssue, namedIssues } from './named-issues';
export { findRemotes, type Remotes } from './remotes';
export { parseRepository, repositoryName, sameRepository, type Repository } from './repository';
export { findToken } from './token';
