// Classifies the failures of requests to GitHub.
import { GitHubError } from '@issueops/github';

export const failedFor = (error: unknown, ...reasons: GitHubError['reason'][]): error is GitHubError =>
  error instanceof GitHubError && reasons.includes(error.reason);

/** The number is not that of an issue in this repository, or no longer is. */
export const isNoSuchIssue = (error: unknown): boolean =>
  failedFor(error, 'not-found', 'gone', 'moved', 'pull-request');

/** The request's outcome is unknown: a write may have been stored, or may still be. */
export const isUnanswered = (error: unknown): boolean => failedFor(error, 'offline', 'timeout', 'server');

/** The same request may succeed later, without anyone fixing anything. */
export const isTransient = (error: unknown): boolean => isUnanswered(error) || failedFor(error, 'rate-limit');

/** Waits for all, so that no request is left running, and then throws the first failure. */
export async function allSettledOrThrow(work: Promise<unknown>[]): Promise<void> {
  for (const result of await Promise.allSettled(work)) if (result.status === 'rejected') throw result.reason;
}
