// Replies, typed by GitHub's own schemas. Where a schema is very large, a subset of its fields is sent.
import type { RepositoryCall } from './exchange';
import {
  isApp,
  type FakeComment,
  type FakeIssue,
  type FakeReview,
  type FakeReviewComment,
  type Schemas,
} from './state';

export function userPayload(api: string, login: string): Schemas['simple-user'] {
  const url = `${api}/users/${encodeURIComponent(login)}`;
  return {
    login,
    id: Buffer.from(login).reduce((hash, byte) => (hash * 31 + byte) % 1_000_003, 0),
    node_id: `U_${login}`,
    type: isApp(login) ? 'Bot' : 'User',
    site_admin: false,
    gravatar_id: '',
    url,
    html_url: url,
    avatar_url: `${url}/avatar`,
    followers_url: `${url}/followers`,
    following_url: `${url}/following{/other_user}`,
    gists_url: `${url}/gists{/gist_id}`,
    starred_url: `${url}/starred{/owner}{/repo}`,
    subscriptions_url: `${url}/subscriptions`,
    organizations_url: `${url}/orgs`,
    repos_url: `${url}/repos`,
    events_url: `${url}/events{/privacy}`,
    received_events_url: `${url}/received_events`,
  };
}

function repositoryUrls({ api, repository }: RepositoryCall) {
  return { url: `${api}/repos/${repository.name}`, html_url: `https://${repository.site.host}/${repository.name}` };
}

function webUrl(call: RepositoryCall, issue: FakeIssue): string {
  return `${repositoryUrls(call).html_url}/${issue.head ? 'pull' : 'issues'}/${issue.number}`;
}

function authorship(call: RepositoryCall, item: FakeIssue | FakeComment) {
  return {
    user: item.author === null ? null : userPayload(call.api, item.author),
    author_association: call.repository.association(item.author, call.login),
    created_at: item.createdAt,
    updated_at: item.updatedAt,
  };
}

export function repositoryPayload(call: RepositoryCall): Partial<Schemas['full-repository']> {
  const { repository, login } = call;
  const [owner = '', name] = repository.name.split('/');
  // These describe a user, so for an app all are false, whatever it may do.
  const permissions = isApp(login ?? '')
    ? { admin: false, push: false, pull: false }
    : { admin: repository.permission(login) === 'admin', push: repository.canPush(login), pull: true };
  return {
    ...repositoryUrls(call),
    id: repository.id,
    name,
    full_name: repository.name,
    owner: userPayload(call.api, owner),
    private: repository.settings.private,
    has_issues: repository.settings.hasIssues,
    default_branch: 'main',
    permissions: login === null ? undefined : permissions,
  };
}

export function issuePayload(call: RepositoryCall, issue: FakeIssue): Schemas['issue'] {
  const repositoryUrl = repositoryUrls(call).url;
  const url = `${repositoryUrl}/issues/${issue.number}`;
  const html_url = webUrl(call, issue);
  const assignees = issue.assignees.map((login) => userPayload(call.api, login));
  const pullUrls = { html_url, diff_url: `${html_url}.diff`, patch_url: `${html_url}.patch` };
  return {
    ...authorship(call, issue),
    id: issue.id,
    node_id: `I_${issue.id}`,
    number: issue.number,
    title: issue.title,
    body: issue.body,
    state: issue.state,
    state_reason: issue.state === 'open' || issue.head ? null : issue.abandoned ? 'not_planned' : 'completed',
    locked: issue.locked,
    labels: issue.labels.map((name) => ({ name, color: 'ededed', default: false, description: null })),
    assignee: assignees[0] ?? null,
    assignees,
    milestone: issue.milestone === null ? null : milestonePayload(call, issue, issue.milestone),
    type: issue.type === null ? null : { id: 1, node_id: 'IT_1', name: issue.type, description: null },
    parent_issue_url: issue.parent === null ? undefined : `${repositoryUrl}/issues/${issue.parent}`,
    pull_request: issue.head
      ? {
          ...pullUrls,
          url: `${repositoryUrl}/pulls/${issue.number}`,
          merged_at: issue.state === 'closed' && !issue.abandoned ? issue.updatedAt : null,
        }
      : undefined,
    comments: call.repository.comments(issue.number).length,
    closed_at: issue.state === 'closed' ? issue.updatedAt : null,
    url,
    html_url,
    repository_url: repositoryUrl,
    labels_url: `${url}/labels{/name}`,
    comments_url: `${url}/comments`,
    events_url: `${url}/events`,
  };
}

function milestonePayload(call: RepositoryCall, issue: FakeIssue, title: string): Schemas['nullable-milestone'] {
  const { url, html_url } = repositoryUrls(call);
  return {
    id: 1,
    node_id: 'MI_1',
    number: 1,
    title,
    description: null,
    state: 'open',
    creator: null,
    open_issues: 1,
    closed_issues: 0,
    created_at: issue.createdAt,
    updated_at: issue.createdAt,
    closed_at: null,
    due_on: null,
    url: `${url}/milestones/1`,
    html_url: `${html_url}/milestone/1`,
    labels_url: `${url}/milestones/1/labels`,
  };
}

export function commentPayload(call: RepositoryCall, comment: FakeComment): Schemas['issue-comment'] {
  const issuesUrl = `${repositoryUrls(call).url}/issues`;
  return {
    ...authorship(call, comment),
    id: comment.id,
    node_id: `IC_${comment.id}`,
    body: comment.body,
    minimized: comment.minimized ? { reason: 'outdated' } : null,
    url: `${issuesUrl}/comments/${comment.id}`,
    issue_url: `${issuesUrl}/${comment.issue}`,
    html_url: `${webUrl(call, call.repository.issue(comment.issue))}#issuecomment-${comment.id}`,
  };
}

export function pullRequestPayload(call: RepositoryCall, pull: FakeIssue): Partial<Schemas['pull-request-simple']> {
  const { id, number, title, body, state, locked } = pull;
  const url = `${repositoryUrls(call).url}/pulls/${number}`;
  const closed_at = state === 'closed' ? pull.updatedAt : null;
  return {
    ...authorship(call, pull),
    closed_at,
    id,
    number,
    title,
    body,
    state,
    locked,
    url,
    html_url: webUrl(call, pull),
  };
}

export function reviewCommentPayload(
  call: RepositoryCall,
  comment: FakeReviewComment,
): Partial<Schemas['pull-request-review-comment']> {
  const { id, body, path, issue, replyTo } = comment;
  return {
    ...authorship(call, comment),
    ...{ id, body, path, in_reply_to_id: replyTo },
    pull_request_url: `${repositoryUrls(call).url}/pulls/${issue}`,
    html_url: `${webUrl(call, call.repository.issue(issue))}#discussion_r${id}`,
  };
}

/** The reviews of a pull request that the caller can see. */
export function reviewPayloads(call: RepositoryCall, pull: FakeIssue): Partial<Schemas['pull-request-review']>[] {
  const isShown = ({ issue, verdict, author }: FakeReview): boolean =>
    issue === pull.number && (verdict !== 'PENDING' || author === call.login);
  return call.repository.reviews.filter(isShown).map((review) => {
    const { user, author_association, created_at } = authorship(call, review);
    return {
      ...{ id: review.id, body: review.body, state: review.verdict, user, author_association },
      submitted_at: review.verdict === 'PENDING' ? undefined : created_at,
      html_url: `${webUrl(call, pull)}#pullrequestreview-${review.id}`,
    };
  });
}
