// Projects v2, the one thing that is read through GraphQL.
import type { Api, ConnectOptions } from './api';
import { GitHubError } from './error';
import { refusal, type Reply } from './failures';
import type { ColumnIssue, ColumnQuery } from './model';
import { PAGE_SIZE } from './pages';
import { fields, type Fields, integer, isFields, list, text, unexpectedReply } from './replies';

const MAX_PAGES = 20;

/** The repository is known by its id, which a rename leaves alone. */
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

const plain = (name: unknown): string => (typeof name === 'string' ? name.trim().toLowerCase() : '');
const at = (value: unknown, key: string): unknown => (isFields(value) ? value[key] : undefined);
const errorsIn = (body: Fields): Fields[] => list(body.errors ?? []).map(fields);

/** Only spares pages, since each item is checked anyway. A name that the filter's syntax could misread is left out. */
const filterFor = (status: string): string => `is:issue is:open${/["\\,*]/.test(status) ? '' : ` status:"${status}"`}`;

/** How an older Enterprise Server refuses the filter. */
const isUnknownArgument = ({ extensions, message }: Fields): boolean =>
  at(extensions, 'code') === 'argumentNotAccepted' || String(message).includes("doesn't accept argument 'query'");

function scopeAdvice(host: string): string {
  const hostname = host === 'github.com' ? '' : ` -h ${host}`;
  return `\`gh auth refresh -s read:project${hostname}\`, or use a token that may read projects`;
}

/** GraphQL refuses with status 200, and says why in `errors`. */
function whyNoProject({ data, headers }: Reply, host: string): GitHubError {
  const body = fields(data);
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
  if (has('NOT_FOUND') || (!errors.length && isFields(body.data))) {
    const mend = `Check issueops.projects.number and issueops.projects.owner. If they are right, run ${scopeAdvice(host)}`;
    return new GitHubError('not-found', `it does not exist, or the token cannot see it. ${mend}.`);
  }
  if (!errors.length) return unexpectedReply();
  const status = has('RATE_LIMITED', 'RATE_LIMIT') ? 429 : 200;
  return refusal({ status, headers, data }, { host, hasToken: true });
}

function requireColumn(project: Fields, status: string): void {
  const names = list(at(project.field, 'options') ?? []).map((option) => text(at(option, 'name')));
  if (names.some((name) => plain(name) === plain(status))) return;
  const choices = names.map((name) => JSON.stringify(name)).join(', ');
  const mend = choices ? `Set issueops.projects.status to one of ${choices.slice(0, 300)}` : 'Give it a Status field';
  throw new GitHubError('not-found', `it has no column ${JSON.stringify(status)}. ${mend}.`);
}

function issueIn(item: unknown, status: string, repositoryId: string): ColumnIssue[] {
  const issue = at(item, 'content');
  if (!isFields(issue) || issue.state !== 'OPEN' || at(issue.repository, 'id') !== repositoryId) return [];
  if (plain(at(at(item, 'status'), 'name')) !== plain(status)) return [];
  return [{ number: integer(issue.number), title: text(issue.title), updatedAt: text(issue.updatedAt) }];
}

export async function readColumn(
  api: Api,
  { host, owner: repoOwner, name: repoName }: ConnectOptions['repository'],
  { owner, number, status }: ColumnQuery,
): Promise<ColumnIssue[]> {
  api.requireToken();
  let filter: string | undefined = filterFor(status);
  const ask = async (after: string | null): Promise<Reply> => {
    const variables = { repoOwner, repoName, owner, number, after, filter };
    const reply = await api.expect(api.graphql(columnQuery(Boolean(filter)), variables), 200);
    if (!filter || !errorsIn(fields(reply.data)).some(isUnknownArgument)) return reply;
    filter = undefined;
    return ask(after);
  };

  const issues = new Map<number, ColumnIssue>();
  let after: string | null = null;
  for (let page = 0; page < MAX_PAGES; page++) {
    const reply = await ask(after);
    const body = fields(reply.data);
    // Errors beside a project are about items that the token cannot see, and those come as null.
    const project = at(at(body.data, 'repositoryOwner'), 'projectV2');
    const repositoryId = at(at(body.data, 'repository'), 'id');
    if (!isFields(project) || typeof repositoryId !== 'string') throw whyNoProject(reply, host);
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
