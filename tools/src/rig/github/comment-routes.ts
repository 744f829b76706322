import { paged, refuse, selected, type Reply, type RepositoryCall, type Route } from './exchange';
import { findIssue, MAX_BODY_LENGTH, requireAuthorOrPush, validText } from './issue-routes';
import { commentPayload } from './payloads';
import type { FakeComment } from './state';

const MAX_COMMENTS = 2500;

export const commentRoutes: Route<RepositoryCall>[] = [
  ['GET', /^\/issues\/(\d+)\/comments$/, listForIssue],
  ['POST', /^\/issues\/(\d+)\/comments$/, createComment],
  ['GET', /^\/issues\/comments$/, listForRepository],
  ['GET', /^\/issues\/comments\/(\d+)$/, getComment],
  ['PATCH', /^\/issues\/comments\/(\d+)$/, updateComment],
  ['DELETE', /^\/issues\/comments\/(\d+)$/, deleteComment],
];

function find({ repository }: RepositoryCall, id: string): FakeComment {
  return repository.comments().find((comment) => comment.id === Number(id)) ?? refuse(404, 'Not Found');
}

function listForIssue(call: RepositoryCall, number: string): Reply {
  const comments = selected(call.repository.comments(findIssue(call, number).number), call.query, 'asc');
  // This list cannot be sorted.
  comments.sort((a, b) => a.id - b.id);
  return paged(call, comments, (comment) => commentPayload(call, comment));
}

function listForRepository(call: RepositoryCall): Reply {
  const comments = selected(call.repository.comments(), call.query, 'asc');
  return paged(call, comments, (comment) => commentPayload(call, comment), call.repository.maxListingDepth);
}

function getComment(call: RepositoryCall, id: string): Reply {
  return { status: 200, body: commentPayload(call, find(call, id)) };
}

function createComment(call: RepositoryCall, number: string): Reply {
  const { repository, login } = call;
  const issue = findIssue(call, number);
  if (issue.locked && !repository.canPush(login)) refuse(403, 'Unable to create comment because issue is locked.');
  if (repository.comments(issue.number).length >= MAX_COMMENTS) {
    refuse(403, 'Commenting is disabled on issues with more than 2500 comments');
  }
  const body = validText(call.body.body, 'body', MAX_BODY_LENGTH);
  return { status: 201, body: commentPayload(call, repository.addComment(issue.number, { body, author: login })) };
}

function updateComment(call: RepositoryCall, id: string): Reply {
  const comment = find(call, id);
  requireAuthorOrPush(call, comment.author);
  call.repository.editComment(comment.id, validText(call.body.body, 'body', MAX_BODY_LENGTH));
  return { status: 200, body: commentPayload(call, comment) };
}

function deleteComment(call: RepositoryCall, id: string): Reply {
  const comment = find(call, id);
  requireAuthorOrPush(call, comment.author);
  call.repository.deleteComment(comment.id);
  return { status: 204 };
}
