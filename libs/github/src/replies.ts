// Hand-written guards, because hooks read these replies and cannot afford to load a schema library.
import type { Octokit } from '@octokit/rest';
import { isObject } from '@issueops/records';
import { GitHubError } from './error';
import type { ChangedFile, Comment, Issue, Post, PullRequest, PullRequestDetails, ReviewComment } from './model';

export type Fields = Record<string, unknown>;

/** Octokit's response. Its types say what GitHub documents, so `data` stays unknown until it is checked. */
export type Reply = Omit<Awaited<ReturnType<Octokit['request']>>, 'data'> & { data: unknown };

export function unexpectedReply(status?: number): GitHubError {
  return new GitHubError(
    'server',
    `the reply${status ? ` (status ${status})` : ''} is not what GitHub's API sends. Try again, and check for a proxy or a sign-in page in the way.`,
  );
}

export function fields(value: unknown): Fields {
  if (!isObject(value)) throw unexpectedReply();
  return value;
}

export function list(value: unknown): unknown[] {
  if (!Array.isArray(value)) throw unexpectedReply();
  return value;
}

export function text(value: unknown): string {
  if (typeof value !== 'string') throw unexpectedReply();
  return value;
}

export function integer(value: unknown): number {
  if (typeof value !== 'number' || !Number.isSafeInteger(value)) throw unexpectedReply();
  return value;
}

/** The value at a path of keys, or undefined where the path breaks off. */
export function at(value: unknown, ...keys: string[]): unknown {
  return keys.reduce((found, key) => (isObject(found) ? found[key] : undefined), value);
}

export function textAt(value: unknown, key: string): string | null {
  const found = at(value, key);
  return typeof found === 'string' ? found : null;
}

function names(values: unknown, key: string): string[] {
  return list(values ?? []).flatMap((value) => (typeof value === 'string' ? value : (textAt(value, key) ?? [])));
}

const toPost = (raw: Fields): Post => ({
  body: text(raw.body ?? ''),
  author: { login: textAt(raw.user, 'login'), association: textAt(raw, 'author_association') },
  url: text(raw.html_url),
  createdAt: text(raw.created_at),
  updatedAt: text(raw.updated_at),
});

export function toIssue(data: unknown): Issue {
  const raw = fields(data);
  const [, repository, parent] = /\/repos\/([^/]+\/[^/]+)\/issues\/(\d+)$/.exec(text(raw.parent_issue_url ?? '')) ?? [];
  return {
    number: integer(raw.number),
    title: text(raw.title),
    state: text(raw.state) === 'open' ? 'open' : 'closed',
    isPullRequest: isObject(raw.pull_request),
    abandoned:
      raw.state !== 'open' &&
      (isObject(raw.pull_request) ? raw.pull_request.merged_at === null : raw.state_reason === 'not_planned'),
    commentCount: typeof raw.comments === 'number' ? raw.comments : null,
    labels: names(raw.labels, 'name'),
    assignees: names(raw.assignees, 'login'),
    milestone: textAt(raw.milestone, 'title'),
    type: textAt(raw.type, 'name'),
    parent: repository ? { repository, number: Number(parent) } : null,
    ...toPost(raw),
  };
}

export function toComment(data: unknown): Comment {
  const raw = fields(data);
  const issue = integer(Number(/\/issues\/(\d+)$/.exec(text(raw.issue_url))?.[1]));
  return { id: integer(raw.id), issue, minimized: Boolean(raw.minimized), ...toPost(raw) };
}

export function toReviewComment(data: unknown): ReviewComment {
  const raw = fields(data);
  const issue = integer(Number(/\/pulls\/(\d+)$/.exec(text(raw.pull_request_url))?.[1]));
  const place = { path: text(raw.path), conversation: integer(raw.in_reply_to_id ?? raw.id) };
  return { id: integer(raw.id), issue, minimized: Boolean(raw.minimized), ...place, ...toPost(raw) };
}

export function toPullRequest(data: unknown): PullRequest {
  const raw = fields(data);
  return {
    number: integer(raw.number),
    title: text(raw.title),
    body: text(raw.body ?? ''),
    open: raw.state === 'open',
    closedAt: textAt(raw, 'closed_at'),
  };
}

export function toPullRequestDetails(data: unknown): PullRequestDetails {
  const raw = fields(data);
  const [head, base] = [fields(raw.head), fields(raw.base)];
  return {
    ...toPullRequest(raw),
    head: text(head.ref),
    // A deleted fork leaves a head with no repository.
    fromFork: textAt(head.repo, 'full_name') !== textAt(base.repo, 'full_name'),
    isPublic: fields(base.repo).private !== true,
    changedFiles: integer(raw.changed_files),
  };
}

export function toChangedFile(data: unknown): ChangedFile {
  const raw = fields(data);
  return {
    path: text(raw.filename),
    renamedFrom: raw.status === 'renamed' ? textAt(raw, 'previous_filename') : null,
    patch: textAt(raw, 'patch') ?? (raw.additions ? null : ''),
  };
}
