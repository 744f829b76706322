// Reads all of one issue's comments. GitHub lists them oldest first, and only a page's reply names the next page.
import type { Client } from './client';
import { GitHubError } from './error';
import type { Comment, CommentPages, PageTag } from './model';
import { nextLink, PAGE_SIZE, toPage } from './pages';
import { list, type Reply, toComment } from './replies';

/** GitHub's 2,500 comments fill 25 pages, so only circular links reach this. */
const MAX_PAGES = 100;
/** Most threads end within this many pages, and then splitting them would only waste requests. */
const PAGES_BEFORE_SPLITTING = 2;
const MAX_PARTS = 8;
const MAX_EXTRA_REQUESTS = 40;

type UrlOf = (since?: string) => string;

const endless = (): GitHubError =>
  new GitHubError('server', 'the pages of comments never end. Check for a proxy in the way.');
/** Rewords a timeout. Pages have been arriving, so the cause is the thread's length and not the network. */
function explainTimeout(error: unknown): never {
  if (!(error instanceof GitHubError) || error.reason !== 'timeout') throw error;
  throw new GitHubError('timeout', 'there are too many to read in time. The background sync goes on with them.');
}
const timeOf = (comment: Comment | undefined): number => Date.parse(comment?.createdAt ?? '');

/** Reads what follows a page by splitting the time since into parts, which `since` lets us read side by side. */
async function readRestByTime(client: Client, urlOf: UrlOf, last: Reply): Promise<Comment[]> {
  const found: Comment[] = [];
  let spare = MAX_EXTRA_REQUESTS;
  const now = Date.now() + client.clockOffset();
  const goOn = async (reply: Reply, from: number, until: number, depth: number): Promise<void> => {
    const { items, next } = toPage(reply, toComment);
    found.push(...items);
    // `since` also brings older comments that were edited later.
    const reached = Math.max(from, timeOf(items.at(-1)));
    if (!next || reached >= until) return;
    if (depth === MAX_PAGES) throw endless();
    const seconds = Math.floor((Math.min(until, now) - reached) / 1000);
    const fresh = items.filter((comment) => timeOf(comment) >= from);
    // Each part reads the edited comments again, so where those fill half a page, more parts would not help.
    const pagesLeft =
      fresh.length < PAGE_SIZE / 2 ? 1 : Math.ceil((seconds * 1000) / (reached - timeOf(fresh[0]) || 1));
    const parts = Math.max(1, Math.min(pagesLeft, seconds, MAX_PARTS, spare + 1));
    spare -= parts - 1;
    const starts = Array.from({ length: parts }, (_, at) => reached + Math.floor((seconds * at) / parts) * 1000);
    await Promise.all(
      starts.map(async (start, at) =>
        goOn(
          await client.get(at ? urlOf(new Date(start).toISOString()) : next),
          start,
          starts[at + 1] ?? until,
          depth + 1,
        ),
      ),
    );
  };
  await goOn(last, 0, Infinity, 0);
  return found;
}

/** Downloads only the pages that changed, and asks for all the `known` ones at once. */
export async function readCommentPages(
  client: Client,
  urlOf: UrlOf,
  known: PageTag[],
  isHurried: boolean,
): Promise<CommentPages> {
  // An ETag covers only the body, so a 304 for a full last page would hide a new page after it.
  const tagOf = (url: string) => known.find((page) => page.url === url && (page.next || page.ids.length < PAGE_SIZE));
  const ask = (url: string): Promise<Reply> => client.get(url, tagOf(url)?.etag);
  const asked = new Map(known.flatMap(({ url, etag }) => (etag ? [[url, ask(url)] as const] : [])));
  // A page that the links no longer lead to is never awaited.
  for (const reply of asked.values()) reply.catch(() => undefined);

  const pages: PageTag[] = [];
  const changed = new Map<number, Comment>();
  let newPages = 0;
  for (let url: string | null = urlOf(); url; url = pages.at(-1)?.next ?? null) {
    if (pages.length === MAX_PAGES) throw endless();
    const reply: Reply = await (asked.get(url) ?? ask(url));
    const cached = tagOf(url);
    if (cached && reply.status === 304) {
      pages.push(cached);
      continue;
    }
    const comments = list(reply.data).map(toComment);
    const next = nextLink(reply);
    pages.push({ url, etag: reply.headers.etag ?? null, next, ids: comments.map(({ id }) => id) });
    if (isHurried && next && !asked.has(next) && ++newPages >= PAGES_BEFORE_SPLITTING) {
      const rest = (await readRestByTime(client, urlOf, reply).catch(explainTimeout)).slice(comments.length);
      pages.push({ url: next, etag: null, next: null, ids: rest.map(({ id }) => id) });
      comments.push(...rest);
    }
    for (const comment of comments) changed.set(comment.id, comment);
  }
  return { pages, changed: [...changed.values()] };
}
