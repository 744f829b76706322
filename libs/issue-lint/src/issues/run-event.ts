import type { Env } from '@issueops/github';
import { isObject } from '@issueops/records';
import type { Json } from '@issueops/store';
import { errorMessage, readText, UsageError } from '@issueops/workspace';

export interface RunEvent {
  /** The issue that was opened, changed or commented on. */
  issue: number | null;
  defaultBranch: string | null;
  /** A comment's event names neither the head nor the base. */
  pull: { number: number | null; body: string; head: string | null; base: string | null } | null;
}

const fieldsOf = (value: unknown): Json => (isObject(value) ? value : {});
const numberOf = (value: unknown): number | null =>
  typeof value === 'number' && Number.isSafeInteger(value) && value > 0 ? value : null;
const textOf = (value: unknown): string | null => (typeof value === 'string' && value) || null;

function readPayload({ GITHUB_EVENT_PATH: path }: Env): Json {
  try {
    return fieldsOf(path && JSON.parse(readText(path)));
  } catch (error) {
    throw new UsageError(`The event in GITHUB_EVENT_PATH cannot be read (${errorMessage(error)}). Check that file.`);
  }
}

/** The number that an `issues` or `issue_comment` event names, which for a comment may be a pull request's. */
export const eventIssue = (env: Env): number | null => numberOf(fieldsOf(readPayload(env).issue).number);

export const eventPullRequest = (env: Env): number | null => readRunEvent(env).pull?.number ?? null;

/** What the event that started this run is about. */
export function readRunEvent(env: Env): RunEvent {
  const event = readPayload(env);
  const issue = fieldsOf(event.issue);
  const defaultBranch = textOf(fieldsOf(event.repository).default_branch);
  const pull = event.pull_request ?? (issue.pull_request && issue);
  if (!isObject(pull)) return { issue: numberOf(issue.number), defaultBranch, pull: null };
  const [head, base] = [textOf(fieldsOf(pull.head).ref), textOf(fieldsOf(pull.base).ref)];
  const body = textOf(pull.body) ?? '';
  return { issue: null, defaultBranch, pull: { number: numberOf(pull.number), body, head, base } };
}
