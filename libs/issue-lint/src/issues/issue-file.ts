import { z } from 'zod';
import { isObject } from '@issueops/records';
import type { Names } from '@issueops/rules';
import { errorMessage, readInput, UsageError } from '@issueops/workspace';
import { GHOST } from '../issue-facts';
import type { IssueToLint } from './lint';

const MAX_MEGABYTES = 100;
const EXAMPLE = '{"title": "…", "body": "…", "labels": ["bug"]}, as the REST API or `gh issue view --json` gives it';
const GH_ONLY_KEYS = ['createdAt', 'updatedAt', 'closedAt', 'stateReason', 'issueType', 'projectItems'];

const named = (key: string) =>
  z.preprocess(
    (value) => (value && typeof value === 'object' ? (value as Record<string, unknown>)[key] : value),
    z.string({ error: `expected a name, or an object with "${key}"` }),
  );

/** GraphQL leaves `[bot]` off a bot's login. gh writes `app/name` for a bot, and `app/` for a deleted account. */
const account = z
  .union([
    z.string().trim().min(1),
    z.null().transform(() => GHOST),
    z.looseObject({ login: z.string() }).transform(({ login, is_bot, __typename }) => {
      const name = login.replace(/^app\/|\[bot\]$/g, '');
      const isBot = name !== login || is_bot === true || __typename === 'Bot';
      return name ? `${name}${isBot ? '[bot]' : ''}` : GHOST;
    }),
  ])
  .optional()
  .catch(undefined);
const time = z.string().optional().catch(undefined);

const schema = z.looseObject({
  number: z.int().positive().nullish(),
  title: z.string().optional(),
  body: z.string().nullish(),
  labels: z.array(named('name')).nullish(),
  assignees: z.array(named('login')).nullish(),
  assignee: named('login').nullish(),
  // A request to the REST API gives a milestone by its number.
  milestone: z.union([z.number(), named('title')]).nullish(),
  type: named('name').nullish(),
  issueType: named('name').nullish(),
  user: account,
  author: account,
  created_at: time,
  createdAt: time,
  url: z.string().nullish(),
  html_url: z.string().nullish(),
});

/** gh prints only the fields asked for, so in its output a missing key proves nothing. */
function isFromGh(raw: Record<string, unknown>): boolean {
  const hasNodeId = (value: unknown): boolean => typeof (value as { id?: unknown } | null)?.id === 'string';
  return (
    GH_ONLY_KEYS.some((key) => key in raw) ||
    isObject(raw.author) ||
    raw.author === null ||
    raw.state === 'OPEN' ||
    raw.state === 'CLOSED' ||
    [raw, raw.labels, raw.assignees].flat().some(hasNodeId)
  );
}

function parseIssue(raw: unknown, place: string): IssueToLint[] {
  const parsed = schema.safeParse(raw);
  if (!parsed.success) {
    const errors = parsed.error.issues.map(({ path, message }) => [path.join('.'), message].filter(Boolean).join(': '));
    throw new UsageError(`${place} is not an issue (${errors.slice(0, 5).join('; ')}). Expected ${EXAMPLE}.`);
  }
  const issue = parsed.data;
  if ([issue.title, issue.body, issue.labels].every((value) => value === undefined)) {
    throw new UsageError(`${place} has no title, body or labels. Expected ${EXAMPLE}.`);
  }
  if (issue.pull_request) return [];

  const partial = isFromGh(raw as Record<string, unknown>);
  const absent = partial ? undefined : null;
  const given = <T>(...values: (T | null | undefined)[]): T | null | undefined =>
    [...values, absent].find((value) => value !== undefined);
  const names = (list: string[] | null | undefined): Names => ({ known: list ?? [], complete: list !== undefined });
  const milestone = given(issue.milestone);
  const parent = given(issue.parent_issue_url, issue.parent_issue_id, issue.parent);
  // An issue that GitHub has not numbered is one that a person is about to file.
  const isNew = !partial && !issue.number;
  const facts = {
    title: issue.title,
    body: issue.body === null ? '' : issue.body,
    labels: names(given(issue.labels)),
    assignees: names(given(issue.assignees, issue.assignee ? [issue.assignee] : undefined)),
    milestone: typeof milestone === 'number' ? undefined : milestone,
    type: given(issue.type, issue.issueType),
    hasParent: parent === undefined ? undefined : Boolean(parent),
    author: issue.user ?? issue.author ?? (isNew ? { isBot: false } : undefined),
    createdAt: issue.created_at ?? issue.createdAt ?? (isNew ? new Date().toISOString() : undefined),
  };
  return [{ number: issue.number ?? null, url: issue.html_url ?? issue.url ?? null, facts }];
}

/** The issues in a JSON file, or on stdin for `-`. Pull requests are left out. */
export async function readIssueFile(path: string): Promise<IssueToLint[]> {
  const name = path === '-' ? 'The input' : path;
  let data: unknown;
  try {
    data = JSON.parse(await readInput(path, MAX_MEGABYTES));
  } catch (error) {
    const cause = errorMessage(error).replace(/\s+/g, ' ');
    throw new UsageError(`${name} cannot be read as JSON (${cause}). Expected ${EXAMPLE}.`);
  }
  if (!Array.isArray(data)) return parseIssue(data, name);
  // `gh api --paginate --slurp` gives an array of pages.
  return data.flat().flatMap((raw, at) => parseIssue(raw, `${name}, item ${at + 1},`));
}
