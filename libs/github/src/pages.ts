import type { Api } from './api';
import { GitHubError } from './error';
import type { Reply } from './failures';
import type { Comment, CommentPages, Page, PageTag } from './model';
import { list, toComment } from './replies';

export const PAGE_SIZE = 100;
/** Four times what GitHub's cap on comments can fill, so only links that go round in a circle reach it. */
const MAX_COMMENT_PAGES = 100;

export function header(reply: Reply, name: string): string | null {
  return reply.headers[name]?.toString() ?? null;
}

function nextLink(reply: Reply): string | null {
  return /<([^<>]+)>;\s*rel="next"/.exec(header(reply, 'link') ?? '')?.[1] ?? null;
}

export function toPage<T>(reply: Reply, items: T[]): Page<T> {
  const remaining = Number.parseInt(header(reply, 'x-ratelimit-remaining') ?? '');
  const time = Date.parse(header(reply, 'date') ?? '');
  return {
    items,
    next: nextLink(reply),
    remaining: Number.isNaN(remaining) ? null : remaining,
    serverTime: Number.isNaN(time) ? null : new Date(time).toISOString(),
  };
}

/** Every item of a list. A link that leads back to a page already read ends it. */
export async function readList(api: Api, firstUrl: string): Promise<unknown[]> {
  const items: unknown[] = [];
  const seen = new Set<string>();
  let url: string | null = firstUrl;
  while (url && !seen.has(url)) {
    seen.add(url);
    const reply = await api.expect(api.get(url), 200);
    items.push(...list(reply.data));
    url = nextLink(reply);
  }
  return items;
}

/** Reads every page of an issue's comments, downloading only those that differ from `known`. */
export async function readCommentPages(api: Api, firstUrl: string, known: PageTag[]): Promise<CommentPages> {
  const pages: PageTag[] = [];
  const changed = new Map<number, Comment>();
  let url: string | null = firstUrl;
  while (url) {
    if (pages.length === MAX_COMMENT_PAGES) {
      throw new GitHubError('server', 'the pages of comments never end. Check for a proxy in the way.');
    }
    const { tag, comments } = await readPage(api, url, known);
    pages.push(tag);
    for (const comment of comments) changed.set(comment.id, comment);
    url = tag.next;
  }
  return { pages, changed: [...changed.values()] };
}

async function readPage(api: Api, url: string, known: PageTag[]): Promise<{ tag: PageTag; comments: Comment[] }> {
  // An ETag covers only the body, so a 304 for a full last page would hide a new page after it.
  const before = known.find((page) => page.url === url && page.etag && (page.next || page.ids.length < PAGE_SIZE));
  const reply = await api.expect(api.get(url, before?.etag), ...(before ? [200, 304] : [200]));
  if (before && reply.status === 304) return { tag: before, comments: [] };
  const comments = list(reply.data).map(toComment);
  const ids = comments.map(({ id }) => id);
  return { tag: { url, etag: header(reply, 'etag'), next: nextLink(reply), ids }, comments };
}
