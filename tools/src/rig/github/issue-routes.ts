import { paged, redirect, refuse, restOf, selected, type Reply, type RepositoryCall, type Route } from './exchange';
import { issuePayload } from './payloads';
import { sameName, type FakeIssue } from './state';

/** The strictest reading of GitHub's limit. */
export const MAX_BODY_LENGTH = 65_536;

export const issueRoutes: Route<RepositoryCall>[] = [
  ['GET', /^\/issues$/, listIssues],
  ['POST', /^\/issues$/, createIssue],
  ['GET', /^\/issues\/(\d+)$/, getIssue],
  ['PATCH', /^\/issues\/(\d+)$/, updateIssue],
];

export function findIssue(call: RepositoryCall, number: string): FakeIssue {
  const { repository } = call;
  const removal = repository.removed.get(Number(number));
  if (removal === 'deleted') refuse(410, 'This issue was deleted');
  if (removal) {
    if (removal.repository.permission(call.login) === 'none') refuse(404, 'Not Found');
    redirect(call, removal.repository, restOf(call.path).replace(number, String(removal.number)));
  }
  const issue = repository.issuesAndPullRequests().find((item) => item.number === Number(number));
  if (!issue?.head) requireIssuesEnabled(call);
  return issue ?? refuse(404, 'Not Found');
}

export function requireAuthorOrPush({ repository, login }: RepositoryCall, author: string | null): void {
  if (author !== login && !repository.canPush(login)) refuse(403, 'Must have admin rights to Repository.');
}

export function validText(value: unknown, field: string, limit: number): string {
  const invalid = (message: string) =>
    refuse(422, 'Validation Failed', { errors: [{ code: 'custom', field, message }] });
  if (typeof value !== 'string' || !value.trim()) return invalid(`${field} cannot be blank`);
  return value.length > limit ? invalid(`${field} is too long (maximum is ${limit} characters)`) : value;
}

export function inState({ query }: RepositoryCall, issue: FakeIssue): boolean {
  return [issue.state, 'all'].includes(query.get('state') ?? 'open');
}

function requireIssuesEnabled({ repository }: RepositoryCall): void {
  if (!repository.settings.hasIssues) refuse(410, 'Issues are disabled for this repo');
}

function listIssues(call: RepositoryCall): Reply {
  const wanted = call.query.get('labels')?.split(',').filter(Boolean) ?? [];
  const issues = call.repository
    .issuesAndPullRequests()
    .filter((issue) => inState(call, issue))
    .filter(({ labels }) => wanted.every((name) => labels.some((label) => sameName(label, name))));
  return paged(call, selected(issues, call.query, 'desc'), (issue) => issuePayload(call, issue));
}

function getIssue(call: RepositoryCall, number: string): Reply {
  return { status: 200, body: issuePayload(call, findIssue(call, number)) };
}

function createIssue(call: RepositoryCall): Reply {
  requireIssuesEnabled(call);
  const issue = call.repository.addIssue({
    title: validText(call.body.title, 'title', 256),
    body: call.body.body ? validText(call.body.body, 'body', MAX_BODY_LENGTH) : null,
    labels: permittedLabels(call) ?? [],
    author: call.login,
  });
  return { status: 201, body: issuePayload(call, issue) };
}

function updateIssue(call: RepositoryCall, number: string): Reply {
  const issue = findIssue(call, number);
  requireAuthorOrPush(call, issue.author);
  const { title, body, state } = call.body;
  call.repository.editIssue(issue.number, {
    title: validText(title ?? issue.title, 'title', 256),
    // GitHub is reported to answer 200 to an oversize body and keep the old one.
    body: typeof body === 'string' && body.length <= MAX_BODY_LENGTH ? body : issue.body,
    state: state === 'open' || state === 'closed' ? state : issue.state,
    labels: permittedLabels(call) ?? issue.labels,
  });
  return { status: 200, body: issuePayload(call, issue) };
}

function permittedLabels({ repository, login, body }: RepositoryCall): string[] | null {
  return repository.canPush(login) && Array.isArray(body.labels) ? body.labels.map(String) : null;
}
