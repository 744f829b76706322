// Reads the repository-wide listings: what changed since the last sync, and then the history.
import { nullIf, type GitHub, type Page } from '@issueops/github';
import { READER_VERSION, type Cache, type SyncCursor } from '@issueops/store';
import type { Workspace } from '@issueops/workspace';
import { listings, type Query } from './listings';

/** A plain `sync` reads this many pages of 100 from each listing's history. */
const FIRST_PAGES = 10;
/** The share of the remaining requests that a background sync may spend on history. */
const BACKGROUND_SHARE = 1 / 4;
/** It stops reading history this long before its deadline, to leave time for the rest of the sync. */
const TIME_RESERVE_MS = 25_000;
/** Each sync reads back this far into the last, since `since` is in whole seconds and GitHub's replicas lag. */
const OVERLAP_MS = 120_000;
/** Requests left for the user's other tools. */
const RATE_RESERVE = 100;
const BEGINNING = '2000-01-01T00:00:00Z';
const NAMES = ['comments', 'issues'] as const;

type Name = (typeof NAMES)[number];

export interface HistoryOptions {
  /** Read the repository's whole history. */
  all?: boolean;
  /** Go on reading the history, within a share of the rate limit. */
  background?: boolean;
  onProgress?: (read: { issues: number; comments: number }) => void;
}

export interface Pulled {
  issues: number;
  comments: number;
  /** False while older issues or comments remain unread. */
  complete: boolean;
  /** It stopped early to spare the rate limit. */
  paused: boolean;
}

/** Until this holds, a record may be missing, and so may the one that replaced a known record. */
export function hasWholeHistory(cache: Cache): boolean {
  const { history, readBy } = cache.cursor();
  return readBy === READER_VERSION && NAMES.every((name) => history[name] === null);
}

/** One pass over the listings. The cursor is saved page by page, so a killed run resumes. */
export class HistoryReader {
  /** How many more requests the rate limit allows, after the reserve. */
  spare = Infinity;
  private readonly counts = { issues: 0, comments: 0 };
  private readonly cursor: SyncCursor;
  private readonly lists: ReturnType<typeof listings>;
  private began?: number;
  private readonly resumed = new Set<Name>();

  constructor(
    private readonly workspace: Workspace,
    github: GitHub,
    private readonly options: HistoryOptions,
  ) {
    const saved = workspace.cache.cursor();
    this.cursor = saved.readBy === READER_VERSION ? saved : { since: saved.since, history: {}, readBy: READER_VERSION };
    this.lists = listings(workspace, github);
  }

  async read(): Promise<Pulled> {
    await this.readChanges();
    await this.readHistory();
    return { ...this.counts, complete: hasWholeHistory(this.workspace.cache), paused: this.spare <= 0 };
  }

  /** Reads what changed since the last sync. If the rate limit or the deadline stops it, later syncs read the rest. */
  private async readChanges(): Promise<void> {
    const { since, history, upwardsFrom } = this.cursor;
    if (!since) return;
    for (const name of NAMES) {
      // Newest first: an edit in mid-read then moves an item to a page already read, and the next sync sees it.
      let page: Page<unknown> | null =
        this.spare > 0 ? await this.page(name, { since, sort: 'updated', direction: 'desc' }) : null;
      while (page?.next && this.spare > 0 && this.hasTime())
        page = await this.page(name, { next: page.next }).catch(nullIf('invalid'));
      if (page?.next !== null)
        this.switchToOldestFirst(name, upwardsFrom?.[name] ?? (history[name] === null ? since : BEGINNING));
    }
    this.workspace.cache.saveCursor(Object.assign(this.cursor, { since: this.startTime() }));
  }

  private hasTime(): boolean {
    return (this.workspace.deadline ?? Infinity) - Date.now() > TIME_RESERVE_MS;
  }

  private async readHistory(): Promise<void> {
    const { cache } = this.workspace;
    const { all, background } = this.options;
    const { cursor } = this;
    const pagesRead = (cursor.pagesRead ??= {});
    let pages = 0;
    const hasBackgroundRoom = (): boolean => pages < (pages + this.spare) * BACKGROUND_SHARE && this.hasTime();
    for (const name of NAMES) {
      const mayGoOn = () => all || (pagesRead[name] ?? 0) < FIRST_PAGES || (background && hasBackgroundRoom());
      while (cursor.history[name] !== null && this.spare > 0 && mayGoOn()) {
        const from = cursor.upwardsFrom?.[name];
        const isRepeat = !from && !this.resumed.has(name) && cursor.lastPage?.[name];
        await (from ? this.readOldestFirst(name, from) : this.readNewestFirst(name));
        pagesRead[name] = (pagesRead[name] ?? 0) + (isRepeat ? 0 : 1);
        pages++;
        cursor.since ??= this.startTime();
        cache.saveCursor(cursor);
      }
      // An issue's state is kept only if it is known to hold records, so all the comments are read first.
      if (cursor.history[name] !== null) return;
    }
  }

  /** Newest first, so that a record is seldom known before the one that replaced it. */
  private async readNewestFirst(name: Name): Promise<void> {
    // Deletions since the last sync move older items onto pages already read, so it starts with the last page again.
    const last = this.resumed.has(name) ? undefined : this.cursor.lastPage?.[name];
    this.resumed.add(name);
    const url = last ? last.url : this.cursor.history[name];
    const page = await (url
      ? this.page(name, { next: url }).catch(nullIf('invalid'))
      : this.page(name, { sort: 'created', direction: 'desc' }));
    const hasGap = last?.url && !(Date.parse(page?.items[0]?.createdAt ?? '') >= Date.parse(last.oldest));
    if (!page || hasGap) return this.switchToOldestFirst(name, BEGINNING);
    this.cursor.history[name] = page.next;
    this.cursor.lastPage = {
      ...this.cursor.lastPage,
      [name]: { url, oldest: page.items.at(-1)?.createdAt ?? BEGINNING },
    };
  }

  /** GitHub refuses pages past a depth of about 40,000 items. Asking by time, oldest first, has no such limit. */
  private switchToOldestFirst(name: Name, from: string): void {
    this.cursor.upwardsFrom = { ...this.cursor.upwardsFrom, [name]: from };
    this.cursor.history[name] = undefined;
    delete this.cursor.pagesRead?.[name];
  }

  private async readOldestFirst(name: Name, since: string): Promise<void> {
    let page = await this.page(name, { since, sort: 'updated', direction: 'asc' });
    const reached = (): string => page.items.at(-1)?.updatedAt ?? since;
    // Asking again by time would give the same page if all of it changed in one second.
    while (page.next && Date.parse(reached()) <= Date.parse(since)) page = await this.page(name, { next: page.next });
    this.cursor.upwardsFrom = { ...this.cursor.upwardsFrom, [name]: page.next ? reached() : undefined };
    if (!page.next) this.cursor.history[name] = null;
  }

  private async page(name: Name, query: Query): Promise<Page<{ createdAt: string; updatedAt: string }>> {
    const page = await this.lists[name](query);
    this.began ??= page.serverTime ? Date.parse(page.serverTime) : Date.now();
    this.counts[name] += page.items.length;
    this.spare = (page.remaining ?? Infinity) - RATE_RESERVE;
    this.options.onProgress?.({ ...this.counts });
    return page;
  }

  private startTime(): string {
    return new Date((this.began ?? Date.now()) - OVERLAP_MS).toISOString();
  }
}
