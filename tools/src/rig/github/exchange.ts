import type { FakeRepository } from './repository';
import type { Schemas } from './state';

export interface Reply {
  status: number;
  /** Sent as JSON, except that a string is sent as an HTML page. */
  body?: unknown;
  headers?: Record<string, string>;
}

export interface Call {
  method: string;
  /** Without `/api/v3`. */
  path: string;
  query: URLSearchParams;
  body: Record<string, unknown>;
  login: string | null;
  /** The API's address as the caller reached it. */
  api: string;
}

export interface RepositoryCall extends Call {
  repository: FakeRepository;
}

/** A method, a path whose groups are passed on to the handler, and the handler. */
export type Route<C extends Call> = [method: string, path: RegExp, handle: (call: C, ...groups: string[]) => Reply];

export function errorReply(status: number, message: string, extra: object = {}): Reply {
  const body: Schemas['basic-error'] = { message, status: String(status), ...extra };
  return { status, body };
}

/** Thrown by a handler to answer at once. */
export class Refusal extends Error {
  constructor(readonly reply: Reply) {
    super(`Refused with ${reply.status}`);
  }
}

export function refuse(status: number, message: string, extra?: object): never {
  throw new Refusal(errorReply(status, message, extra));
}

export function redirect(call: Call, repository: FakeRepository, rest: string): never {
  const location = `${call.api}/repositories/${repository.id}${rest}${call.query.size > 0 ? `?${call.query}` : ''}`;
  throw new Refusal({
    ...errorReply(call.method === 'GET' ? 301 : 307, 'Moved Permanently', { url: location }),
    headers: { location },
  });
}

/** The part of a path after the repository. */
export function restOf(path: string): string {
  return path.replace(/^\/(repos\/[^/]+\/[^/]+|repositories\/\d+)/, '');
}

/** One page of a list. The link to the next is opaque and there is none to the last, so a client must follow it. */
export function paged<T>(call: RepositoryCall, items: T[], render: (item: T) => unknown, maxDepth = Infinity): Reply {
  if (call.query.has('page')) refuse(422, 'Pagination with the page parameter is not supported');
  const size = Math.min(Number(call.query.get('per_page')) || 30, 100);
  const start = Number(
    Buffer.from(call.query.get('after') ?? '', 'base64')
      .toString()
      .replace('cursor:', ''),
  );
  if (start >= maxDepth) refuse(422, 'Pagination is limited for this resource.');
  const body = items.slice(start, start + size).map(render);
  if (start + size >= items.length) return { status: 200, body };
  const query = new URLSearchParams(call.query);
  query.set('after', Buffer.from(`cursor:${start + size}`).toString('base64'));
  const next = `${call.api}/repositories/${call.repository.id}${restOf(call.path)}?${query}`;
  return { status: 200, body, headers: { link: `<${next}>; rel="next"` } };
}

/** Applies `since`, `sort` and `direction`. */
export function selected<T extends { id: number; createdAt: string; updatedAt: string }>(
  items: T[],
  query: URLSearchParams,
  defaultDirection: 'asc' | 'desc',
): T[] {
  const since = Date.parse(query.get('since') ?? '1970-01-01T00:00:00Z');
  if (Number.isNaN(since)) refuse(422, 'The since parameter needs to be in ISO 8601 format');
  const key = query.get('sort') === 'updated' ? 'updatedAt' : 'createdAt';
  const ascending = items
    .filter(({ updatedAt }) => !since || Date.parse(updatedAt) >= since - (since % 1000))
    .map((item) => ({ item, time: Date.parse(item[key]) }))
    .sort((a, b) => a.time - b.time || a.item.id - b.item.id)
    .map(({ item }) => item);
  return (query.get('direction') ?? defaultDirection) === 'asc' ? ascending : ascending.reverse();
}
