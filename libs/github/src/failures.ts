import { isObject } from '@issueops/records';
import { GitHubError } from './error';
import { isCloudHost } from './hosts';
import { refusalAdvice } from './refusals';
import { unexpectedReply, type Reply } from './replies';

interface Caller {
  host: string;
  hasToken: boolean;
  method?: string;
}

const tokenVariable = (host: string): string => (isCloudHost(host) ? 'GH_TOKEN' : 'GH_ENTERPRISE_TOKEN');

export function signInAdvice(host: string): string {
  return `Run \`gh auth login --hostname ${host}\`, or set ${tokenVariable(host)}.`;
}

export function noToken(host: string): GitHubError {
  return new GitHubError('no-token', `there is no token for ${host}. ${signInAdvice(host)}`);
}

/** The error for a failed request. A 403 has several causes, which differ only in the headers and the message. */
export function classifyFailure(reply: Reply, { host, hasToken, method = 'GET' }: Caller): GitHubError {
  const { status, headers, data } = reply;
  const detail = errorDetail(data);
  const limited = headers['retry-after'] !== undefined || headers['x-ratelimit-remaining'] === '0';
  if (status === 429 || (status === 403 && (limited || /rate limit|abuse detection/i.test(detail)))) {
    const retryAt = new Date(rateLimitEnd(headers)).toISOString();
    const fix = hasToken ? '' : ` A token raises the limit. ${signInAdvice(host)}`;
    return new GitHubError('rate-limit', `GitHub's rate limit is reached. Try again after ${retryAt}.${fix}`, {
      retryAt,
    });
  }
  if (status >= 500) return new GitHubError('server', `${host} failed with status ${status}. Try again later.`);
  // A gateway's own error page says nothing about the issue or the token.
  if (!isObject(data)) return unexpectedReply(status);

  switch (status) {
    case 401:
      if (!hasToken) return noToken(host);
      return new GitHubError(
        'bad-token',
        `the token is wrong or has expired. If it comes from a variable such as ${tokenVariable(host)}, replace it. Otherwise run \`gh auth login --hostname ${host}\`.`,
      );
    case 403:
      if (/\bis locked\b/i.test(detail)) {
        return new GitHubError('locked', 'the issue is locked. Ask a maintainer to unlock it, or use another issue.');
      }
      if (/commenting is disabled/i.test(detail)) {
        return new GitHubError('comment-cap', "the issue is at GitHub's limit of 2,500 comments. Use a new issue.");
      }
      return new GitHubError('forbidden', `access was refused (${detail}). ${refusalAdvice(reply, detail, method)}`);
    case 404:
      return new GitHubError(
        'not-found',
        hasToken
          ? 'it does not exist, or the token cannot see it. Check the name, the number and what the token has access to.'
          : `it does not exist, or it is private and there is no token. ${signInAdvice(host)}`,
      );
    case 410:
      return /disabled/i.test(detail)
        ? new GitHubError('gone', "issues are turned off there. Turn them on in the repository's settings.")
        : new GitHubError('gone', 'the issue was deleted. Use another issue.');
    case 400:
    case 413:
    case 422:
      // This is a rate limit sent as a validation error. As `invalid`, the caller would never retry it.
      if (/submitted too quickly/i.test(detail)) return classifyFailure({ ...reply, status: 429 }, { host, hasToken });
      return new GitHubError('invalid', `GitHub rejected the request (${detail}). Correct that and try again.`);
    default:
      return new GitHubError('server', `${host} answered ${status} (${detail}). Try again later.`);
  }
}

function rateLimitEnd(headers: Reply['headers']): number {
  const now = Date.now();
  const reset = headers['x-ratelimit-remaining'] === '0' ? Number(headers['x-ratelimit-reset']) * 1000 : NaN;
  const stated = [now + Number(headers['retry-after']) * 1000, reset];
  return stated.find((time) => !Number.isNaN(new Date(time).getTime())) ?? now + 60_000;
}

function errorDetail(data: unknown): string {
  if (!isObject(data)) return '';
  const errors: unknown[] = Array.isArray(data.errors) ? data.errors : [];
  return [data.message, ...errors.map((error) => (isObject(error) ? (error.message ?? error.code) : error))]
    .filter((part) => typeof part === 'string')
    .join(': ')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .slice(0, 300);
}
