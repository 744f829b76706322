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
    const isCaughtUp = await this.readChanges();
    if (isCaughtUp) await this.readHistory();
    return { ...this.counts, complete: isCaughtUp && hasWholeHistory(this.workspace.cache), paused: this.spare <= 0 };
  }

  /** False if the rate limit stopped it. `since` then stays, so that the next sync reads what this one did not reach. */
  private async readChanges(): Promise<boolean> {
    const { since } = this.cursor;
    if (!since) return true;
    for (const name of NAMES) {
      // Newest first: an edit in mid-read then moves an item to a page already read, and the next sync sees it.
      let page: Page<unknown> | null = await this.page(name, { since, sort: 'updated', direction: 'desc' });
      while (page?.next && this.spare > 0) page = await this.page(name, { next: page.next }).catch(nullIf('invalid'));
      if (page?.next) return false;
      if (!page) this.turnUpwards(name, this.cursor.history[name] === null ? since : BEGINNING);
    }
    this.workspace.cache.saveCursor(Object.assign(this.cursor, { since: this.startTime() }));
    return true;
  }

  private async readHistory(): Promise<void> {
    const { cache, deadline = Infinity } = this.workspace;
    const { all, background } = this.options;
    const { cursor } = this;
    const pagesRead = (cursor.pagesRead ??= {});
    let pages = 0;
    const hasBackgroundRoom = (): boolean =>
      pages < (pages + this.spare) * BACKGROUND_SHARE && deadline - Date.now() > TIME_RESERVE_MS;
    for (const name of NAMES) {
      const mayGoOn = () => all || (pagesRead[name] ?? 0) < FIRST_PAGES || (background && hasBackgroundRoom());
      while (cursor.history[name] !== null && this.spare > 0 && mayGoOn()) {
        const from = cursor.upwardsFrom?.[name];
        await (from ? this.readUpwards(name, from) : this.readDownwards(name));
        pagesRead[name] = (pagesRead[name] ?? 0) + 1;
        pages++;
        cursor.since ??= this.startTime();
        cache.saveCursor(cursor);
      }
      // An issue's state is kept only if it is known to hold records, so all the comments are read first.
      if (cursor.history[name] !== null) return;
    }
  }

  /** Newest first, so that a record is seldom known before the one that replaced it. */
  private async readDownwards(name: Name): Promise<void> {
    const next = this.cursor.history[name];
    const page = await (next
      ? this.page(name, { next }).catch(nullIf('invalid'))
      : this.page(name, { sort: 'created', direction: 'desc' }));
    if (page) this.cursor.history[name] = page.next;
    else this.turnUpwards(name, BEGINNING);
  }

  /** GitHub refuses pages past a depth of about 40,000 items. Asking by time, oldest first, has no such end. */
  private turnUpwards(name: Name, from: string): void {
    this.cursor.upwardsFrom = { ...this.cursor.upwardsFrom, [name]: from };
    this.cursor.history[name] = undefined;
  }

  private async readUpwards(name: Name, since: string): Promise<void> {
    let page = await this.page(name, { since, sort: 'updated', direction: 'asc' });
    const reached = (): string => page.items.at(-1)?.updatedAt ?? since;
    // Asking again by time would give the same page if all of it changed in one second.
    while (page.next && Date.parse(reached()) <= Date.parse(since)) page = await this.page(name, { next: page.next });
    this.cursor.upwardsFrom = { ...this.cursor.upwardsFrom, [name]: page.next ? reached() : undefined };
    if (!page.next) this.cursor.history[name] = null;
  }

  private async page(name: Name, query: Query): Promise<Page<{ updatedAt: string }>> {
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
