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
  /** When the rate limit resets, as an ISO time. */
  readonly retryAt?: string;

  constructor(
    readonly reason: FailureReason,
    message: string,
    extra: { retryAt?: string } = {},
  ) {
    super(message);
    this.retryAt = extra.retryAt;
  }
}

/** For `catch`: these failures give null, and any other is thrown again. */
export function nullIf(...reasons: FailureReason[]): (error: unknown) => null {
  return (error) => {
    if (error instanceof GitHubError && reasons.includes(error.reason)) return null;
    throw error;
  };
}
