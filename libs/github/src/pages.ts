import type { Page } from './model';
import { list, type Reply } from './replies';
import type { Repository } from './repository';

export const PAGE_SIZE = 100;

export function nextLink({ headers }: Reply): string | null {
  return /<([^<>]+)>;\s*rel="next"/.exec(headers.link ?? '')?.[1] ?? null;
}

/** GitHub's links to further pages name the repository by its id, which the proxy of a cloud session refuses. */
export function byName(url: string, baseUrl: string, { owner, name }: Repository): string {
  const api = new URL(`${baseUrl}/`).href;
  if (!url.startsWith(api)) return url;
  return api + url.slice(api.length).replace(/^repositories\/\d+(?=\/)/, `repos/${owner}/${name}`);
}

export function toPage<T>(reply: Reply, toItem: (data: unknown) => T): Page<T> {
  const remaining = Number.parseInt(reply.headers['x-ratelimit-remaining'] ?? '');
  const time = Date.parse(reply.headers.date ?? '');
  return {
    items: list(reply.data).map(toItem),
    next: nextLink(reply),
    remaining: Number.isNaN(remaining) ? null : remaining,
    serverTime: Number.isNaN(time) ? null : new Date(time).toISOString(),
  };
}

/** A callback for `paginate` that validates each item, and stops at a link back to a page already read. */
export function eachItem<T>(toItem: (data: unknown) => T): (reply: Reply, stop: () => void) => T[] {
  const seen = new Set<string | null>();
  return (reply, stop) => {
    seen.add(reply.url);
    if (seen.has(nextLink(reply))) stop();
    return list(reply.data).map(toItem);
  };
}
