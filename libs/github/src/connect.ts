import { decodeText, isObject } from '@issueops/records';
import { createClient, type ConnectOptions } from './client';
import { readCommentPages } from './comment-pages';
import { GitHubError, nullIf } from './error';
import { noToken } from './failures';
import type { GitHub } from './model';
import { eachItem, PAGE_SIZE, toPage } from './pages';
import { readColumn } from './projects';
import {
  at,
  fields,
  list,
  text,
  toChangedFile,
  toComment,
  toIssue,
  toPullRequest,
  toPullRequestDetails,
  toReviewComment,
} from './replies';
import { repositoryName } from './repository';
import { readReviews, toReviews } from './reviews';
import { transferred } from './transfers';

const MAX_BODY_LENGTH = 65_536;
/** With less time than this, as in a hook, the pages of a long thread cannot be read one after another. */
const HURRY_MS = 5_000;

/** Loads Octokit, but makes no request. */
export async function connect(options: ConnectOptions): Promise<GitHub> {
  const { repository, token } = options;
  const client = await createClient(options);
  const { issues, pulls, repos, users } = client.rest;
  const repo = { owner: repository.owner, repo: repository.name };
  const listing = { ...repo, per_page: PAGE_SIZE };
  const name = repositoryName(repository);

  return {
    clockOffset: client.clockOffset,
    rateLimits: client.rateLimits,

    viewer: () =>
      attempt(`find out whose token is used for ${name}`, async () => {
        const reply = token && (await users.getAuthenticated().catch(nullIf('forbidden')));
        return reply ? text(reply.data.login) : null;
      }),

    appLogin: () =>
      attempt(`find out which app's token is used for ${name}`, async () => {
        const reply = await client.graphql('{ viewer { login } }').catch(nullIf('forbidden', 'not-found'));
        const viewer = at(reply?.data, 'data', 'viewer');
        return isObject(viewer) ? `${text(viewer.login).replace(/\[bot\]$/, '')}[bot]` : null;
      }),

    labels: () =>
      attempt(`list the labels of ${name}`, () =>
        client.paginate(issues.listLabelsForRepo, listing, eachItem(toLabel)),
      ),

    milestones: () =>
      attempt(`list the milestones of ${name}`, () =>
        client.paginate(
          issues.listMilestones,
          { ...listing, state: 'all' },
          eachItem((data) => text(at(data, 'title'))),
        ),
      ),

    assignees: () =>
      attempt(`list who can be assigned in ${name}`, () =>
        client.paginate(
          issues.listAssignees,
          listing,
          eachItem((data) => text(at(data, 'login'))),
        ),
      ),

    issueTypes: () =>
      attempt(`list the issue types of ${name}`, async () => {
        const reply = await client.get(`${repos.get.endpoint(repo).url}/issue-types`).catch(nullIf('not-found'));
        const enabled = reply && list(reply.data).filter((type) => at(type, 'is_enabled') !== false);
        return enabled && enabled.map((type) => text(at(type, 'name')));
      }),

    fullName: () => attempt(`read ${name}`, async () => text((await repos.get(repo)).data.full_name)),

    access: () =>
      attempt(`read ${name}`, async () => {
        const raw = fields((await repos.get(repo)).data);
        const may = (action: string): boolean => at(raw, 'permissions', action) === true;
        // These permissions are a user's. An app is told that it may not even read what it has just read.
        const isApp = Boolean(token) && !may('pull');
        return {
          canPush: may('push') || (isApp ? null : false),
          hasIssues: raw.has_issues !== false,
          isPrivate: raw.private === true,
          defaultBranch: text(raw.default_branch ?? 'main'),
        };
      }),

    canWrite: (username) =>
      attempt(`check whether ${username} can write to ${name}`, async () => {
        if (!token) throw noToken(repository.host);
        const request = repos.getCollaboratorPermissionLevel({ ...repo, username });
        const answer = request.catch(nullIf('not-found'));
        return answer
          .then((reply) => reply !== null && ['admin', 'write'].includes(text(reply.data.permission)))
          .catch(nullIf('forbidden'));
      }),

    scopes: () =>
      attempt(`read ${name}`, async () => {
        const header = (await repos.get(repo)).headers['x-oauth-scopes'];
        return header === undefined ? null : (header.match(/[\w:]+/g) ?? []);
      }),

    issue: (number, etag) =>
      attempt(`read ${name}#${number}`, async () => {
        const reply = await client.get(issues.get.endpoint({ ...repo, issue_number: number }).url, etag);
        if (reply.status === 304) return null;
        const issue = toIssue(reply.data);
        if (issue.number !== number) throw transferred(issue.url);
        return { issue, etag: reply.headers.etag ?? null };
      }),

    comments: (number, known = []) =>
      attempt(`read the comments of ${name}#${number}`, async () => {
        const urlOf = (since?: string): string =>
          issues.listComments.endpoint({ ...listing, issue_number: number, since: toWholeSeconds(since) }).url;
        const isHurried = (options.deadline ?? Infinity) - Date.now() < HURRY_MS;
        const result = await readCommentPages(client, urlOf, known, isHurried);
        const stray = result.changed.find(({ issue }) => issue !== number);
        if (stray) throw transferred(stray.url.split('#')[0]);
        return result;
      }),

    issuePage: (query, { withPullRequests } = { withPullRequests: false }) =>
      attempt(`list the issues of ${name}`, async () => {
        const reply = await ('next' in query
          ? client.get(query.next)
          : issues.listForRepo({
              ...repo,
              state: query.state,
              labels: query.labels?.join(',') || undefined,
              since: toWholeSeconds(query.since),
              sort: query.sort,
              direction: query.direction,
              per_page: query.perPage ?? PAGE_SIZE,
            }));
        const page = toPage(reply, toIssue);
        return { ...page, items: page.items.filter((issue) => withPullRequests || !issue.isPullRequest) };
      }),

    commentPage: (query) =>
      attempt(`list the comments of ${name}`, async () => {
        const reply = await ('next' in query
          ? client.get(query.next)
          : issues.listCommentsForRepo({ ...query, since: toWholeSeconds(query.since), ...listing }));
        return toPage(reply, toComment);
      }),

    reviewCommentPage: (query) =>
      attempt(`list the review comments of ${name}`, async () => {
        const reply = await ('next' in query
          ? client.get(query.next)
          : pulls.listReviewCommentsForRepo({ ...query, since: toWholeSeconds(query.since), ...listing }));
        return toPage(reply, toReviewComment);
      }),

    reviewComments: (number) =>
      attempt(`read the review comments of ${name}#${number}`, () =>
        client.paginate(pulls.listReviewComments, { ...listing, pull_number: number }, eachItem(toReviewComment)),
      ),

    reviews: (number) =>
      attempt(`read the reviews of ${name}#${number}`, async () =>
        (await client.paginate(pulls.listReviews, { ...listing, pull_number: number }, eachItem(toReviews))).flat(),
      ),

    reviewsOfMany: (numbers) => attempt(`read the reviews of ${name}`, () => readReviews(client, repository, numbers)),

    pullRequestFor: (owner, branch) =>
      attempt(`find the pull request for ${branch} in ${name}`, async () => {
        const found = list((await pulls.list({ ...repo, head: `${owner}:${branch}`, state: 'all' })).data).map(fields);
        const best = found.find(({ state }) => state === 'open') ?? found[0];
        return best ? toPullRequest(best) : null;
      }),

    pullRequest: (number) =>
      attempt(`read the pull request ${name}#${number}`, async () =>
        toPullRequestDetails((await pulls.get({ ...repo, pull_number: number })).data),
      ),

    pullRequestFiles: (number) =>
      attempt(`list the files of ${name}#${number}`, () =>
        client.paginate(pulls.listFiles, { ...listing, pull_number: number }, eachItem(toChangedFile)),
      ),

    fileText: (path, ref) =>
      attempt(`read ${path} in ${name}`, async () => {
        const file: unknown = (await repos.getContent({ ...repo, path, ref }).catch(nullIf('not-found')))?.data;
        if (!isObject(file) || file.type !== 'file') return null;
        if (file.encoding !== 'base64') throw new GitHubError('invalid', 'it is over 1 MB. Make it smaller.');
        return decodeText(Buffer.from(text(file.content), 'base64'));
      }),

    column: (query) =>
      attempt(`read project ${query.number} of ${query.owner}`, () => readColumn(client, repository, query)),

    comment: (id) =>
      attempt(`read comment ${id} in ${name}`, async () =>
        toComment((await issues.getComment({ ...repo, comment_id: id })).data),
      ),

    createComment: (number, body) =>
      attempt(`comment on ${name}#${number}`, async () =>
        toComment((await issues.createComment({ ...repo, issue_number: number, body })).data),
      ),

    updateComment: (id, body) =>
      attempt(`update comment ${id} in ${name}`, async () =>
        toComment((await issues.updateComment({ ...repo, comment_id: id, body })).data),
      ),

    deleteComment: (id) =>
      attempt(`delete comment ${id} in ${name}`, async () => {
        await issues.deleteComment({ ...repo, comment_id: id });
      }),

    createIssue: ({ title, body, labels }) =>
      attempt(`create an issue in ${name}`, async () =>
        toIssue((await issues.create({ ...repo, title, body, labels })).data),
      ),

    updateIssue: (number, { body, state }) =>
      attempt(`update ${name}#${number}`, async () => {
        // GitHub can answer 200 to an oversize body and keep the old one.
        if (body && body.length > MAX_BODY_LENGTH) {
          throw new GitHubError('invalid', 'the body is over 65,536 characters. Shorten it.');
        }
        return toIssue((await issues.update({ ...repo, issue_number: number, body, state })).data);
      }),
  };
}

/** Adds the action that failed to an error's message, which already has the cause and the fix. */
async function attempt<T>(action: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    throw new GitHubError(error.reason, `Could not ${action}: ${error.message}`, error);
  }
}

const toLabel = (data: unknown): string => text(at(data, 'name'));
const toWholeSeconds = (time: string | undefined): string | undefined => time?.replace(/\.\d+/, '');
