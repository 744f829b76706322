import type { Client } from './client';
import { GitHubError } from './error';
import type { Comment, CommentPages, Page, PageTag } from './model';
import { list, toComment, type Reply } from './replies';

export const PAGE_SIZE = 100;
/** GitHub's 2,500 comments fill 25 pages, so only circular links reach this. */
const MAX_COMMENT_PAGES = 100;

function nextLink({ headers }: Reply): string | null {
  return /<([^<>]+)>;\s*rel="next"/.exec(headers.link ?? '')?.[1] ?? null;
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

/** Reads an issue's comments, downloading only the pages that changed. `paginate` cannot send an ETag for each page. */
export async function readCommentPages(client: Client, firstUrl: string, known: PageTag[]): Promise<CommentPages> {
  const pages: PageTag[] = [];
  const changed = new Map<number, Comment>();
  let url: string | null = firstUrl;
  while (url) {
    if (pages.length === MAX_COMMENT_PAGES) {
      throw new GitHubError('server', 'the pages of comments never end. Check for a proxy in the way.');
    }
    // An ETag covers only the body, so a 304 for a full last page would hide a new page after it.
    const cached = known.find((page) => page.url === url && (page.next || page.ids.length < PAGE_SIZE));
    const reply: Reply = await client.get(url, cached?.etag);
    if (cached && reply.status === 304) pages.push(cached);
    else {
      const comments = list(reply.data).map(toComment);
      for (const comment of comments) changed.set(comment.id, comment);
      pages.push({ url, etag: reply.headers.etag ?? null, next: nextLink(reply), ids: comments.map(({ id }) => id) });
    }
    url = pages.at(-1)?.next ?? null;
  }
  return { pages, changed: [...changed.values()] };
}
