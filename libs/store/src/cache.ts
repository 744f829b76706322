import { type Entry, isEntry, isObject, type IssueKey, type MemoryRecord } from '@issueops/records';
import type { Json, StateFolder } from './state-folder';

/** An issue's body or one comment, parsed and redacted. Its author is judged when it is read, not when it is saved. */
export interface Post {
  /** The comment's id; 0 for the issue's body. */
  id: number;
  author: { login: string | null; association: string | null };
  createdAt: string;
  entries: Entry[];
  /** The start of its text outside any record. */
  prose: string;
  /** When GitHub said so, in epoch milliseconds. A slower request that began earlier must not overwrite it. */
  seenAt: number;
}

export interface IssueHeading {
  number: number;
  title: string;
}

export interface CachedIssue {
  number: number;
  key: IssueKey;
  /** Null where only comments were fetched. */
  details: { title: string; open: boolean; url: string; parent: number | null } | null;
  posts: Post[];
  etag: string | null;
  pages: { url: string; etag: string | null; next: string | null; ids: number[] }[];
  /** When the whole issue was last compared with GitHub. */
  fetchedAt: string | null;
}

export interface RepositoryFacts {
  viewer: string | null;
  permissions: { [login: string]: { write: boolean; checkedAt: number } };
  stateIssues: number[];
  /** Those in the project's column, then the labelled; each most recently updated first. */
  inProgress: IssueHeading[];
  /** The column as last read, which stands in while the project does not answer. */
  column?: IssueHeading[];
  /** By branch: its pull request, and the issues that it closes. */
  pullRequests: { [branch: string]: { number: number; closes: number[] } };
  retryAt: string | null;
}

/** What a briefing needs from the whole log, so that a hook never reads all of it. */
export interface Overview {
  /** The newest active records that hold for the whole repository. */
  shared: MemoryRecord[];
  sharedTotal: number;
  /** Both ends of each contradiction that a repository-wide record is part of. */
  disputed?: MemoryRecord[];
  published: number;
  waiting: { draft: number; local: number; queued: number };
}

/** How far the repository-wide listings have been read. */
export interface SyncCursor {
  since: string | null;
  /** For each listing: the next page of its history, null when all is read, or absent before the first page. */
  history: { issues?: string | null; comments?: string | null };
  /** For each listing: how many pages of its history are read. */
  pagesRead?: { issues?: number; comments?: number };
  /** The issues that held records at the last sync. No listing brings those again if their files are lost. */
  holders?: number[];
}

const isEntries = (value: unknown): boolean => Array.isArray(value) && value.every(isEntry);
const isPost = (post: unknown): boolean =>
  isObject(post) && isObject(post.author) && typeof post.prose === 'string' && isEntries(post.entries);
const isIssue = (value: Json): value is Json & CachedIssue =>
  typeof value.number === 'number' &&
  Array.isArray(value.pages) &&
  Array.isArray(value.posts) &&
  value.posts.every(isPost);
const isFacts = (value: Json): value is Json & RepositoryFacts =>
  [value.permissions, value.pullRequests].every(isObject) && [value.stateIssues, value.inProgress].every(Array.isArray);
const isOverview = (value: Json): value is Json & Overview =>
  isEntries(value.shared) && isEntries(value.disputed ?? []) && isObject(value.waiting);
const isNeighbours = (value: Json): value is Json & { records: MemoryRecord[] } => isEntries(value.records);
const isCursor = (value: Json): value is Json & SyncCursor => isObject(value.history);

/** What GitHub last said about one repository, and the indexes derived from it. All of it can be rebuilt. */
export class Cache {
  readonly folder: string;

  constructor(
    private readonly state: StateFolder,
    repository: string | null,
  ) {
    this.folder = `cache/${repository?.toLowerCase().replace(/[^a-z0-9._-]/g, '+') ?? 'local'}`;
  }

  issue(number: number): CachedIssue | null {
    return this.state.readCache(`${this.folder}/issues/${number}.json`, isIssue);
  }

  issueNumbers(): number[] {
    return this.state.stems(`${this.folder}/issues`).map(Number);
  }

  saveIssue(issue: CachedIssue): void {
    this.state.writeCache(`${this.folder}/issues/${issue.number}.json`, issue);
  }

  dropIssue(number: number): void {
    this.state.removeCache(`${this.folder}/issues/${number}.json`);
  }

  /** The files that are there and count as missing. */
  damaged(): string[] {
    const guards: [string, (value: Json) => value is Json][] = [
      ['facts', isFacts],
      ['cursor', isCursor],
      ['overview', isOverview],
    ];
    for (const [folder, guard] of [
      ['issues', isIssue],
      ['neighbours', isNeighbours],
    ] as const)
      for (const stem of this.state.stems(`${this.folder}/${folder}`)) guards.push([`${folder}/${stem}`, guard]);
    return guards.flatMap(([stem, guard]) => {
      const name = `${this.folder}/${stem}.json`;
      return this.state.readCache(name, guard) || this.state.text(name) === null ? [] : name;
    });
  }

  facts(): RepositoryFacts {
    const none = { viewer: null, permissions: {}, stateIssues: [], inProgress: [], pullRequests: {}, retryAt: null };
    return this.state.readCache(`${this.folder}/facts.json`, isFacts) ?? none;
  }

  updateFacts(change: (facts: RepositoryFacts) => Partial<RepositoryFacts>): void {
    const facts = this.facts();
    this.state.writeCache(`${this.folder}/facts.json`, { ...facts, ...change(facts) });
  }

  cursor(): SyncCursor {
    return this.state.readCache(`${this.folder}/cursor.json`, isCursor) ?? { since: null, history: {} };
  }

  saveCursor(cursor: SyncCursor): void {
    this.state.writeCache(`${this.folder}/cursor.json`, cursor);
  }

  overview(): Overview | null {
    return this.state.readCache(`${this.folder}/overview.json`, isOverview);
  }

  saveOverview(overview: Overview): void {
    this.state.writeCache(`${this.folder}/overview.json`, overview);
  }

  /** The records of other issues that link to this issue's, or that this issue's link to. */
  neighbours(issue: IssueKey): MemoryRecord[] {
    return this.state.readCache(`${this.folder}/neighbours/${issue}.json`, isNeighbours)?.records ?? [];
  }

  saveNeighbours(byIssue: Map<string, MemoryRecord[]>): void {
    const folder = `${this.folder}/neighbours`;
    for (const [issue, records] of byIssue) this.state.writeCache(`${folder}/${issue}.json`, { records });
    for (const issue of this.state.stems(folder))
      if (!byIssue.has(issue)) this.state.removeCache(`${folder}/${issue}.json`);
  }
}
