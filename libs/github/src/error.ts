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

/** After `offline`, `timeout` or `server`, GitHub may still have stored the write. */
export class GitHubError extends Error {
  override readonly name = 'GitHubError';
  readonly reason: FailureReason;
  /** When the rate limit resets, as an ISO time. */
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
