// Reads a Projects v2 board through GraphQL.
import { isObject } from '@issueops/records';
import type { Client } from './client';
import { GitHubError } from './error';
import { classifyFailure } from './failures';
import type { ColumnIssue, ColumnQuery } from './model';
import { PAGE_SIZE } from './pages';
import { at, fields, type Fields, integer, list, type Reply, text, unexpectedReply } from './replies';
import type { Repository } from './repository';

const MAX_PAGES = 20;

/** Items are matched to the repository by its id, which survives a rename. */
const columnQuery = (filtered: boolean): string => `
query Column($repoOwner: String!, $repoName: String!, $owner: String!, $number: Int!, $after: String${filtered ? ', $filter: String' : ''}) {
  repository(owner: $repoOwner, name: $repoName) { id }
  repositoryOwner(login: $owner) {
    ... on ProjectV2Owner {
      projectV2(number: $number) {
        field(name: "Status") { ... on ProjectV2SingleSelectField { options { name } } }
        items(first: ${PAGE_SIZE}, after: $after${filtered ? ', query: $filter' : ''}) {
          pageInfo { hasNextPage endCursor }
          nodes {
            status: fieldValueByName(name: "Status") { ... on ProjectV2ItemFieldSingleSelectValue { name } }
            content { ... on Issue { number title state updatedAt repository { id } } }
          }
        }
      }
    }
  }
}`;

const normalize = (name: unknown): string => (typeof name === 'string' ? name.trim().toLowerCase() : '');
const errorsIn = (body: Fields): Fields[] => list(body.errors ?? []).map(fields);

/** The filter only saves requests, since each item is checked again. So a status with special characters is left out. */
const filterFor = (status: string): string => `is:issue is:open${/["\\,*]/.test(status) ? '' : ` status:"${status}"`}`;

/** How an older Enterprise Server refuses the filter. */
const isUnknownArgument = ({ extensions, message }: Fields): boolean =>
  at(extensions, 'code') === 'argumentNotAccepted' || String(message).includes("doesn't accept argument 'query'");

function scopeAdvice(host: string): string {
  const hostname = host === 'github.com' ? '' : ` -h ${host}`;
  return `\`gh auth refresh -s read:project${hostname}\`, or use a token that may read projects`;
}

/** A failed GraphQL request has status 200, with the reason in `errors`. */
function whyNoProject(reply: Reply, host: string): GitHubError {
  const body = fields(reply.data);
  const errors = errorsIn(body);
  const has = (...types: string[]): boolean => errors.some(({ type }) => types.includes(String(type)));
  if (errors.some(({ message }) => /\bSAML\b/.test(String(message)))) {
    return new GitHubError(
      'forbidden',
      "the token does not pass the organization's SAML enforcement. Authorize it for single sign-on.",
    );
  }
  if (has('INSUFFICIENT_SCOPES', 'FORBIDDEN')) {
    return new GitHubError('forbidden', `the token may not read projects. Run ${scopeAdvice(host)}.`);
  }
  if (has('NOT_FOUND') || (!errors.length && isObject(body.data))) {
    const fix = `Check issueops.projects.number and issueops.projects.owner. If they are right, run ${scopeAdvice(host)}`;
    return new GitHubError('not-found', `it does not exist, or the token cannot see it. ${fix}.`);
  }
  if (!errors.length) return unexpectedReply();
  const status = has('RATE_LIMITED', 'RATE_LIMIT') ? 429 : 200;
  return classifyFailure({ ...reply, status }, { host, hasToken: true });
}

function requireColumn(project: Fields, status: string): void {
  const names = list(at(project.field, 'options') ?? []).map((option) => text(at(option, 'name')));
  if (names.some((name) => normalize(name) === normalize(status))) return;
  const choices = names.map((name) => JSON.stringify(name)).join(', ');
  const fix = choices ? `Set issueops.projects.status to one of ${choices.slice(0, 300)}` : 'Give it a Status field';
  throw new GitHubError('not-found', `it has no column ${JSON.stringify(status)}. ${fix}.`);
}

function issueIn(item: unknown, status: string, repositoryId: string): ColumnIssue[] {
  const issue = at(item, 'content');
  if (!isObject(issue) || issue.state !== 'OPEN' || at(issue.repository, 'id') !== repositoryId) return [];
  if (normalize(at(item, 'status', 'name')) !== normalize(status)) return [];
  return [{ number: integer(issue.number), title: text(issue.title), updatedAt: text(issue.updatedAt) }];
}

export async function readColumn(
  client: Client,
  { host, owner: repoOwner, name: repoName }: Repository,
  { owner, number, status }: ColumnQuery,
): Promise<ColumnIssue[]> {
  let filter: string | undefined = filterFor(status);
  const fetchPage = async (after: string | null): Promise<Reply> => {
    const variables = { repoOwner, repoName, owner, number, after, filter };
    const reply = await client.graphql(columnQuery(Boolean(filter)), variables);
    if (!filter || !errorsIn(fields(reply.data)).some(isUnknownArgument)) return reply;
    filter = undefined;
    return fetchPage(after);
  };

  const issues = new Map<number, ColumnIssue>();
  let after: string | null = null;
  for (let page = 0; page < MAX_PAGES; page++) {
    const reply = await fetchPage(after);
    // If the project is there, any errors are about items that the token cannot see. Those items are null.
    const project = at(reply.data, 'data', 'repositoryOwner', 'projectV2');
    const repositoryId = at(reply.data, 'data', 'repository', 'id');
    if (!isObject(project) || typeof repositoryId !== 'string') throw whyNoProject(reply, host);
    requireColumn(project, status);
    const { nodes, pageInfo } = fields(project.items);
    for (const issue of list(nodes).flatMap((item) => issueIn(item, status, repositoryId))) {
      issues.set(issue.number, issue);
    }
    if (at(pageInfo, 'hasNextPage') !== true) {
      return [...issues.values()].sort((a, b) => b.updatedAt.localeCompare(a.updatedAt));
    }
    after = text(at(pageInfo, 'endCursor'));
  }
  throw new GitHubError('invalid', 'there are over 2,000 items to read. Archive some, or choose another column.');
}
