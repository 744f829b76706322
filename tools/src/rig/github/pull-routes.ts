import { paged, refuse, selected, type Reply, type RepositoryCall, type Route } from './exchange';
import { inState } from './issue-routes';
import { pullRequestPayload, reviewCommentPayload, reviewPayloads } from './payloads';
import type { FakeIssue, Schemas } from './state';

const MAX_FILES = 3000;

export const pullRoutes: Route<RepositoryCall>[] = [
  ['GET', /^\/pulls$/, listPullRequests],
  ['GET', /^\/pulls\/(\d+)$/, getPullRequest],
  ['GET', /^\/pulls\/(\d+)\/files$/, listFiles],
  ['GET', /^\/pulls\/comments$/, listReviewComments],
  ['GET', /^\/pulls\/(\d+)\/comments$/, listReviewComments],
  ['GET', /^\/pulls\/(\d+)\/reviews$/, listReviews],
];

function find({ repository }: RepositoryCall, number: string): FakeIssue {
  const pull = repository.issuesAndPullRequests().find((item) => item.head && item.number === Number(number));
  return pull ?? refuse(404, 'Not Found');
}

function listPullRequests(call: RepositoryCall): Reply {
  const head = call.query.get('head');
  const pulls = call.repository
    .issuesAndPullRequests()
    .filter((pull) => pull.head !== null && inState(call, pull) && (head === null || pull.head === head));
  return paged(call, selected(pulls, call.query, 'desc'), (pull) => pullRequestPayload(call, pull));
}

function getPullRequest(call: RepositoryCall, number: string): Reply {
  const pull = find(call, number);
  const { name, settings } = call.repository;
  const [owner, ref] = (pull.head ?? '').split(':');
  const head = { ref, repo: { full_name: `${owner}/${name.split('/')[1]}`, private: settings.private } };
  const base = { ref: 'main', repo: { full_name: name, private: settings.private } };
  const body = { ...pullRequestPayload(call, pull), head, base, changed_files: pull.files?.length ?? 0 };
  return { status: 200, body };
}

/** Of one pull request, or of all. */
function listReviewComments(call: RepositoryCall, number?: string): Reply {
  const { reviewComments, maxListingDepth } = call.repository;
  const pull = number && find(call, number);
  const comments = reviewComments.filter(({ issue }) => !pull || issue === pull.number);
  return paged(
    call,
    selected(comments, call.query, 'asc'),
    (each) => reviewCommentPayload(call, each),
    maxListingDepth,
  );
}

function listReviews(call: RepositoryCall, number: string): Reply {
  return paged(call, reviewPayloads(call, find(call, number)), (review) => review);
}

function listFiles(call: RepositoryCall, number: string): Reply {
  const { files = [], patches = {} } = find(call, number);
  return paged(call, files.slice(0, MAX_FILES), (file): Partial<Schemas['diff-entry']> => {
    const filename = typeof file === 'string' ? file : file[1];
    const patch = patches[filename];
    return {
      ...{ filename, status: 'modified', additions: patch === null ? 30_000 : (patch?.match(/^\+/gm)?.length ?? 0) },
      ...(typeof file !== 'string' && { previous_filename: file[0], status: 'renamed' }),
      ...(patch && { patch }),
    };
  });
}
