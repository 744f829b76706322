// REST lists reviews only for one pull request at a time, so many are read through GraphQL.
import { isObject } from '@issueops/records';
import type { Client } from './client';
import { nullIf } from './error';
import { classifyFailure } from './failures';
import type { Review } from './model';
import { PAGE_SIZE } from './pages';
import { at, fields, list, text, textAt } from './replies';
import type { Repository } from './repository';

const queryFor = (numbers: number[]): string => `
query Reviews($owner: String!, $name: String!) {
  repository(owner: $owner, name: $name) {
    ${numbers.map((number) => `pull${number}: pullRequest(number: ${number}) { ...reviews }`).join('\n')}
  }
}
fragment reviews on PullRequest {
  reviews(first: ${PAGE_SIZE}) {
    pageInfo { hasNextPage }
    nodes { url body state submittedAt isMinimized authorAssociation author { __typename login } }
  }
}`;

/** Empty for a review that its author has not submitted. */
export function toReviews(data: unknown): Review[] {
  const raw = fields(data);
  const time = textAt(raw, 'submitted_at');
  if (!time || raw.state === 'PENDING' || raw.minimized) return [];
  const author = { login: textAt(raw.user, 'login'), association: textAt(raw, 'author_association') };
  const said = { body: text(raw.body ?? ''), verdict: text(raw.state) };
  return [{ ...said, author, url: text(raw.html_url), createdAt: time, updatedAt: time }];
}

function fromNode(node: unknown): Review[] {
  const { url, body, state, submittedAt, isMinimized, authorAssociation, author } = fields(node);
  const login = textAt(author, 'login');
  // GraphQL leaves the suffix off a bot's login.
  const user = { login: at(author, '__typename') === 'Bot' ? `${login?.replace(/\[bot\]$/, '')}[bot]` : login };
  const renamed = { html_url: url, submitted_at: submittedAt, author_association: authorAssociation };
  return toReviews({ ...renamed, body, state, user, minimized: isMinimized });
}

export async function readReviews(
  client: Client,
  { host, owner, name }: Repository,
  numbers: number[],
): Promise<Map<number, Review[]>> {
  const reply = await client.graphql(queryFor(numbers), { owner, name }).catch(nullIf('forbidden', 'not-found'));
  const isLimit = (error: unknown): boolean => textAt(error, 'type')?.startsWith('RATE_LIMIT') ?? false;
  if (reply && list(at(reply.data, 'errors') ?? []).some(isLimit))
    throw classifyFailure({ ...reply, status: 429 }, { host, hasToken: true });
  const found = new Map<number, Review[]>();
  for (const number of numbers) {
    const reviews = at(reply?.data, 'data', 'repository', `pull${number}`, 'reviews');
    const nodes = at(reviews, 'pageInfo', 'hasNextPage') === false ? list(at(reviews, 'nodes')) : null;
    if (nodes?.every(isObject)) found.set(number, nodes.flatMap(fromNode));
  }
  return found;
}
