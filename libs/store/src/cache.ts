import { type Entry, isChecklistEntry, isEntry, isObject, type IssueKey, type MemoryRecord } from '@issueops/records';
import type { Json, StateFolder } from './state-folder';

/** An issue's body or one comment, parsed and redacted. Its author is judged when it is read, not when it is saved. */
export interface Post {
  /** The comment's id; 0 for the issue's body. */
  id: number;
  author: { login: string | null; association: string | null };
  createdAt: string;
  /** Its blocks, and the ticked lines of its checklist. */
  entries: Entry[];
  /** The unticked lines. Absent if version 0.7.0 read the comment, which then has to be read again. */
  unconfirmed?: Entry[];
  /** The ids of all records that its checklist has held. */
  listed?: string[];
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
  details: {
    title: string;
    open: boolean;
    url: string;
    parent: number | null;
    isPullRequest?: boolean;
    assignees?: string[];
    labels?: string[];
  } | null;
  posts: Post[];
  etag: string | null;
  pages: { url: string; etag: string | null; next: string | null; ids: number[] }[];
  /** When the whole issue was last compared with GitHub. */
  fetchedAt: string | null;
}

export interface BranchPullRequest {
  number: number;
  closes: number[];
  open?: boolean;
  closedAt?: string | null;
  /** Every number that its title or description names. */
  names?: number[];
}

/** What a branch's own commits, and the prompts typed on it, say about issues. */
export interface BranchMentions {
  closedByCommits?: number[];
  namedByCommits?: number[];
  namedByPrompts?: number[];
}

export interface RepositoryFacts {
  viewer: string | null;
  defaultBranch?: string;
  permissions: { [login: string]: { write: boolean; checkedAt: number } };
  stateIssues: number[];
  /** Those in the project's column, then the labelled; each most recently updated first. */
  inProgress: IssueHeading[];
  /** The column as last read, which stands in while the project does not answer. */
  column?: IssueHeading[];
  pullRequests: { [branch: string]: BranchPullRequest };
  mentions?: { [branch: string]: BranchMentions };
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
  /** Absent if version 0.7.0 read the history, which passed over pull requests and checklists. */
  withChecklists?: true;
}

/** Version 0.7.0 can share the cache, and would take an unconfirmed record in a list that it knows for a decision. */
const apart = (all: MemoryRecord[]): [known: MemoryRecord[], unconfirmed: MemoryRecord[]] => [
  all.filter((record) => !isChecklistEntry(record)),
  all.filter(isChecklistEntry),
];
interface Apart {
  unconfirmed?: MemoryRecord[];
}

const isEntries = (value: unknown): boolean => Array.isArray(value) && value.every(isEntry);
const isPost = (post: unknown): boolean =>
  isObject(post) &&
  isObject(post.author) &&
  typeof post.prose === 'string' &&
  [post.entries, post.unconfirmed ?? []].every(isEntries);
const isIssue = (value: Json): value is Json & CachedIssue =>
  typeof value.number === 'number' &&
  Array.isArray(value.pages) &&
  Array.isArray(value.posts) &&
  value.posts.every(isPost);
const isFacts = (value: Json): value is Json & RepositoryFacts =>
  [value.permissions, value.pullRequests].every(isObject) && [value.stateIssues, value.inProgress].every(Array.isArray);
const isOverview = (value: Json): value is Json & Overview & Apart =>
  [value.shared, value.disputed ?? [], value.unconfirmed ?? []].every(isEntries) && isObject(value.waiting);
const isNeighbours = (value: Json): value is Json & Apart & { records: MemoryRecord[] } =>
  [value.records, value.unconfirmed ?? []].every(isEntries);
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
    const saved = this.state.readCache(`${this.folder}/overview.json`, isOverview);
    if (!saved) return null;
    const { unconfirmed = [], ...overview } = saved;
    return { ...overview, shared: [...overview.shared, ...unconfirmed] };
  }

  saveOverview(overview: Overview): void {
    const [shared, unconfirmed] = apart(overview.shared);
    this.state.writeCache(`${this.folder}/overview.json`, { ...overview, shared, unconfirmed });
  }

  /** The records of other issues that link to this issue's, or that this issue's link to. */
  neighbours(issue: IssueKey): MemoryRecord[] {
    const saved = this.state.readCache(`${this.folder}/neighbours/${issue}.json`, isNeighbours);
    return [...(saved?.records ?? []), ...(saved?.unconfirmed ?? [])];
  }

  saveNeighbours(byIssue: Map<string, MemoryRecord[]>): void {
    const folder = `${this.folder}/neighbours`;
    for (const [issue, all] of byIssue) {
      const [records, unconfirmed] = apart(all);
      this.state.writeCache(`${folder}/${issue}.json`, { records, unconfirmed });
    }
    for (const issue of this.state.stems(folder))
      if (!byIssue.has(issue)) this.state.removeCache(`${folder}/${issue}.json`);
  }
}
