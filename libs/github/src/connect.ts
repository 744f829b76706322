import { ifChanged, openApi, type Api, type ConnectOptions } from './api';
import { GitHubError, type FailureReason } from './error';
import type { Reply } from './failures';
import type { GitHub } from './model';
import { header, PAGE_SIZE, readCommentPages, readList, toPage } from './pages';
import { readColumn } from './projects';
import {
  fields,
  isFields,
  list,
  text,
  toChangedFile,
  toComment,
  toIssue,
  toPullRequest,
  toPullRequestDetails,
} from './replies';
import { repositoryName } from './repository';
import { transferred } from './transfers';

const MAX_BODY_LENGTH = 65_536;

/** Makes no request of its own. */
export async function connect(options: ConnectOptions): Promise<GitHub> {
  const api = await openApi(options);
  const repo = { owner: options.repository.owner, repo: options.repository.name };
  const name = repositoryName(options.repository);

  const read = async (request: Promise<Reply>) => (await api.expect(request, 200)).data;
  const write = async (status: number, request: (rest: Awaited<ReturnType<Api['rest']>>) => Promise<Reply>) => {
    api.requireToken();
    return (await api.expect(request(await api.rest()), status)).data;
  };

  return {
    viewer: () =>
      attempt(`find out whose token is used for ${name}`, async () => {
        if (!options.token) return null;
        const user = await read(api.request('GET /user')).catch(nullIf('forbidden'));
        return user === null ? null : text(fields(user).login);
      }),

    appLogin: () =>
      attempt(`find out which app's token is used for ${name}`, async () => {
        api.requireToken();
        const reply = await read(api.graphql('{ viewer { login } }')).catch(nullIf('forbidden', 'not-found'));
        const viewer = isFields(reply) && isFields(reply.data) ? reply.data.viewer : null;
        return isFields(viewer) ? `${text(viewer.login).replace(/\[bot\]$/, '')}[bot]` : null;
      }),

    labels: () =>
      attempt(`list the labels of ${name}`, async () => {
        const { url } = api.request.endpoint('GET /repos/{owner}/{repo}/labels', { ...repo, per_page: PAGE_SIZE });
        return (await readList(api, url)).map((label) => text(fields(label).name));
      }),

    fullName: () =>
      attempt(`read ${name}`, async () =>
        text(fields(await read(api.request('GET /repos/{owner}/{repo}', repo))).full_name),
      ),

    access: () =>
      attempt(`read ${name}`, async () => {
        const raw = fields(await read(api.request('GET /repos/{owner}/{repo}', repo)));
        return {
          canPush: isFields(raw.permissions) && raw.permissions.push === true,
          hasIssues: raw.has_issues !== false,
          isPrivate: raw.private === true,
          defaultBranch: text(raw.default_branch ?? 'main'),
        };
      }),

    canWrite: (username) =>
      attempt(`check whether ${username} can write to ${name}`, async () => {
        api.requireToken();
        const request = api.request('GET /repos/{owner}/{repo}/collaborators/{username}/permission', {
          ...repo,
          username,
        });
        const level = await read(request).catch(nullIf('forbidden', 'not-found'));
        return level !== null && ['admin', 'write'].includes(text(fields(level).permission));
      }),

    issue: (number, etag) =>
      attempt(`read ${name}#${number}`, async () => {
        const request = api.request('GET /repos/{owner}/{repo}/issues/{issue_number}', {
          ...repo,
          issue_number: number,
          headers: ifChanged(etag),
        });
        const reply = await api.expect(request, ...(etag ? [200, 304] : [200]));
        if (reply.status === 304) return null;
        const issue = toIssue(reply.data);
        if (issue.number !== number) throw transferred(issue.url);
        return { issue, etag: header(reply, 'etag') };
      }),

    comments: (number, known = []) =>
      attempt(`read the comments of ${name}#${number}`, async () => {
        const { url } = api.request.endpoint('GET /repos/{owner}/{repo}/issues/{issue_number}/comments', {
          ...repo,
          issue_number: number,
          per_page: PAGE_SIZE,
        });
        const result = await readCommentPages(api, url, known);
        const stray = result.changed.find(({ issue }) => issue !== number);
        if (stray) throw transferred(stray.url.split('#')[0]);
        return result;
      }),

    issuePage: (query) =>
      attempt(`list the issues of ${name}`, async () => {
        const request =
          'next' in query
            ? api.get(query.next)
            : api.request('GET /repos/{owner}/{repo}/issues', {
                ...repo,
                state: query.state,
                labels: query.labels?.join(',') || undefined,
                since: toTheSecond(query.since),
                sort: query.sort,
                direction: query.direction,
                per_page: query.perPage ?? PAGE_SIZE,
              });
        const reply = await api.expect(request, 200);
        const items = list(reply.data).map(toIssue);
        return toPage(
          reply,
          items.filter((issue) => !issue.isPullRequest),
        );
      }),

    commentPage: (query) =>
      attempt(`list the comments of ${name}`, async () => {
        const request =
          'next' in query
            ? api.get(query.next)
            : api.request('GET /repos/{owner}/{repo}/issues/comments', {
                ...repo,
                ...query,
                since: toTheSecond(query.since),
                per_page: PAGE_SIZE,
              });
        const reply = await api.expect(request, 200);
        return toPage(reply, list(reply.data).map(toComment));
      }),

    pullRequestFor: (owner, branch) =>
      attempt(`find the pull request for ${branch} in ${name}`, async () => {
        const found = list(
          await read(
            api.request('GET /repos/{owner}/{repo}/pulls', { ...repo, head: `${owner}:${branch}`, state: 'all' }),
          ),
        ).map(fields);
        const best = found.find(({ state }) => state === 'open') ?? found[0];
        return best ? toPullRequest(best) : null;
      }),

    pullRequest: (number) =>
      attempt(`read the pull request ${name}#${number}`, async () =>
        toPullRequestDetails(
          await read(api.request('GET /repos/{owner}/{repo}/pulls/{pull_number}', { ...repo, pull_number: number })),
        ),
      ),

    pullRequestFiles: (number) =>
      attempt(`list the files of ${name}#${number}`, async () => {
        const { url } = api.request.endpoint('GET /repos/{owner}/{repo}/pulls/{pull_number}/files', {
          ...repo,
          pull_number: number,
          per_page: PAGE_SIZE,
        });
        return (await readList(api, url)).map(toChangedFile);
      }),

    fileText: (path, ref) =>
      attempt(`read ${path} in ${name}`, async () => {
        const file = await read(api.request('GET /repos/{owner}/{repo}/contents/{path}', { ...repo, path, ref })).catch(
          nullIf('not-found'),
        );
        if (!isFields(file) || file.type !== 'file') return null;
        if (file.encoding !== 'base64') throw new GitHubError('invalid', 'it is over 1 MB. Make it smaller.');
        const bytes = Buffer.from(text(file.content), 'base64');
        const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
        return new TextDecoder(encoding).decode(bytes);
      }),

    column: (query) =>
      attempt(`read project ${query.number} of ${query.owner}`, () => readColumn(api, options.repository, query)),

    comment: (id) =>
      attempt(`read comment ${id} in ${name}`, async () =>
        toComment(
          await read(
            api.request('GET /repos/{owner}/{repo}/issues/comments/{comment_id}', { ...repo, comment_id: id }),
          ),
        ),
      ),

    createComment: (number, body) =>
      attempt(`comment on ${name}#${number}`, async () =>
        toComment(await write(201, ({ issues }) => issues.createComment({ ...repo, issue_number: number, body }))),
      ),

    updateComment: (id, body) =>
      attempt(`update comment ${id} in ${name}`, async () =>
        toComment(await write(200, ({ issues }) => issues.updateComment({ ...repo, comment_id: id, body }))),
      ),

    deleteComment: (id) =>
      attempt(`delete comment ${id} in ${name}`, async () => {
        await write(204, ({ issues }) => issues.deleteComment({ ...repo, comment_id: id }));
      }),

    createIssue: ({ title, body, labels }) =>
      attempt(`create an issue in ${name}`, async () =>
        toIssue(await write(201, ({ issues }) => issues.create({ ...repo, title, body, labels }))),
      ),

    updateIssue: (number, { body, state }) =>
      attempt(`update ${name}#${number}`, async () => {
        // GitHub can answer 200 to an oversize body and keep the old one.
        if (body && body.length > MAX_BODY_LENGTH) {
          throw new GitHubError('invalid', 'the body is over 65,536 characters. Shorten it.');
        }
        return toIssue(await write(200, ({ issues }) => issues.update({ ...repo, issue_number: number, body, state })));
      }),
  };
}

/** The layers below know the cause and the mend; this adds what was being done, and where. */
async function attempt<T>(action: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    throw new GitHubError(error.reason, `Could not ${action}: ${error.message}`, error);
  }
}

function nullIf(...reasons: FailureReason[]): (error: unknown) => null {
  return (error) => {
    if (error instanceof GitHubError && reasons.includes(error.reason)) return null;
    throw error;
  };
}

function toTheSecond(time: string | undefined): string | undefined {
  return time?.replace(/\.\d+/, '');
}
