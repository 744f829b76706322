export type FailureReason =
  | 'offline'
  | 'timeout'
  | 'rate-limit'
  | 'no-token'
  | 'bad-token'
  | 'forbidden'
  | 'locked'
  | 'comment-cap'
  | 'moved'
  | 'gone'
  | 'not-found'
  | 'pull-request'
  | 'invalid'
  | 'server';

/** After `offline`, `timeout` or `server`, a write may have been stored all the same. */
export class GitHubError extends Error {
  override readonly name = 'GitHubError';
  readonly reason: FailureReason;
  /** When a rate limit lifts, as an ISO time. */
  readonly retryAt?: string;
  /** The web address of a transferred issue, where the token can see it. */
  readonly movedTo?: string;

  constructor(reason: FailureReason, message: string, extra: { retryAt?: string; movedTo?: string } = {}) {
    super(message);
    this.reason = reason;
    this.retryAt = extra.retryAt;
    this.movedTo = extra.movedTo;
  }
}
