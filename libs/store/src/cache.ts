import { type Entry, isEntry, isObject, type IssueKey } from '@issueops/records';
import type { Guard, Json, StateFolder } from './state-folder';
import { changeEntries, raiseVersion } from './version';

/**
 * Raise it when a change parses the same comment or issue differently. Older cache files are then fetched again.
 */
export const READER_VERSION = 4;

/** An issue's body or one comment, parsed and redacted. Trust in its author is checked on every read. */
export interface Post {
  /** The comment's id; 0 for the issue's body. */
  id: number;
  author: { login: string | null; association: string | null };
  createdAt: string;
  /** The records written out in it, and the ticked lines of its checklist. */
  entries: Entry[];
  /** The unticked lines. */
  unconfirmed?: Entry[];
  /** The ids of all records that its checklist has held. */
  listed?: string[];
  /** Why a part of it that looks like a Decision was not read as one. */
  nearMiss?: string;
  /** A hash of the text that it was parsed from, so that an unchanged comment is not parsed again. */
  fingerprint?: number;
  /** The `READER_VERSION` that parsed it. */
  readBy?: number;
  /** The start of its text outside any record. */
  prose: string;
  /** When the request for it began, in epoch milliseconds. A request that began earlier must not overwrite it. */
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
    /** Closed as not planned, or closed unmerged. */
    abandoned?: boolean;
    assignees?: string[];
    labels?: string[];
  } | null;
  posts: Post[];
  etag: string | null;
  pages: { url: string; etag: string | null; next: string | null; ids: number[] }[];
  /** When the issue and all its comments were last fetched. */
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
  /** The logins that GitHub once showed as members, and no longer does. */
  departed?: string[];
  /** The logins of record authors whose write access is unknown. */
  unjudged?: string[];
  /** GitHub refused the last permission lookup. */
  isLookupRefused?: boolean;
  stateIssues: number[];
  /** The issues in the project's column, then those with the label. Each group is most recently updated first. */
  inProgress: IssueHeading[];
  /** The project's column as last fetched, used while fetching it fails with a transient error. */
  column?: IssueHeading[];
  pullRequests: { [branch: string]: BranchPullRequest };
  mentions?: { [branch: string]: BranchMentions };
  retryAt: string | null;
}

/** How far the repository-wide listings have been read. */
export interface SyncCursor {
  since: string | null;
  /** For each listing: the next page of its history, null when all is read, or absent before the first page. */
  history: { issues?: string | null; comments?: string | null };
  /** For each listing: how many pages of its history are read. */
  pagesRead?: { issues?: number; comments?: number };
  /** For each listing: the page read last, with no `url` if that was the first, and when its oldest item was made. */
  lastPage?: { [name in 'issues' | 'comments']?: { url?: string | null; oldest: string } };
  /** For a listing that cannot be paged further back: the time up to which it is read from the other end. */
  upwardsFrom?: { issues?: string; comments?: string };
  /** The `READER_VERSION` that read the history. */
  readBy?: number;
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
const isCursor = (value: Json): value is Json & SyncCursor => isObject(value.history);

const isList = (value: Json): value is Json & { numbers: number[] } => Array.isArray(value.numbers);

export const writersIn = ({ permissions }: RepositoryFacts): string[] =>
  Object.keys(permissions).filter((login) => permissions[login]?.write);

const trustedLogins = (facts: RepositoryFacts): string =>
  [facts.viewer, ...writersIn(facts), '', ...(facts.departed ?? [])].join();

/** What is compared to detect a change. It leaves out when and how the issue was fetched. */
const contentOf = ({ key, details, posts }: CachedIssue): string =>
  JSON.stringify([key, details, posts.map(({ seenAt, fingerprint, ...post }) => post)]);

/** The issues that its entries belong to. The body of a GitHubSkills state issue holds entries of `repo`. */
const keysOf = (issue: CachedIssue | null): (IssueKey | null)[] =>
  issue ? [issue.key, ...(issue.posts[0]?.entries.map((entry) => entry.issue) ?? [])] : [];

/** What was last fetched from one repository. All of it can be fetched again. Every change raises the version. */
export class Cache {
  readonly folder: string;
  /** A hook reads its own issue many times, and parsing it is the slow part. */
  private lastRead?: { text: string | null; issue: CachedIssue | null };

  constructor(
    private readonly state: StateFolder,
    repository: string | null,
  ) {
    this.folder = `cache/${repository?.toLowerCase().replace(/[^a-z0-9._-]/g, '+') ?? 'local'}`;
  }

  issue(number: number): CachedIssue | null {
    const name = `${this.folder}/issues/${number}.json`;
    const text = this.state.cacheText(name);
    if (text !== this.lastRead?.text) this.lastRead = { text, issue: this.state.parseCache(text, isIssue) };
    return this.lastRead.issue;
  }

  issueNumbers(): number[] {
    return this.state.stems(`${this.folder}/issues`).map(Number);
  }

  /** Changes whenever the issue's file does, whoever changed it. */
  stampOf(number: number): string {
    return this.state.stampOf(`${this.folder}/issues/${number}.json`);
  }

  /** Reads one file at a time, so that a caller can stop early. */
  *issues(): Generator<CachedIssue> {
    for (const number of this.issueNumbers()) {
      const issue = this.issue(number);
      if (issue) yield issue;
    }
  }

  saveIssue(issue: CachedIssue): void {
    const before = this.issue(issue.number);
    const write = () => this.state.writeCache(`${this.folder}/issues/${issue.number}.json`, issue);
    if (before && contentOf(before) === contentOf(issue)) write();
    else changeEntries(this.state, [...keysOf(before), ...keysOf(issue)], write);
  }

  dropIssue(number: number): void {
    const remove = () => this.state.removeCache(`${this.folder}/issues/${number}.json`);
    changeEntries(this.state, [number, ...keysOf(this.issue(number))], remove);
  }

  /** The files that exist but cannot be read, and so count as missing. */
  damaged(): string[] {
    const check = (stem: string, isValid: Guard<unknown>): string[] =>
      [`${this.folder}/${stem}.json`].filter((name) => this.state.isDamagedCache(name, isValid));
    const issues = this.issueNumbers().flatMap((number) => check(`issues/${number}`, isIssue));
    return [...check('facts', isFacts), ...check('cursor', isCursor), ...issues];
  }

  /** The open GitHubSkills state issues. They are listed apart from our own, so that no write can land on them. */
  ghsIssues(): CachedIssue[] {
    const numbers = this.state.readCache(`${this.folder}/ghs-issues.json`, isList)?.numbers ?? [];
    return numbers.flatMap((number) => this.issue(number) ?? []);
  }

  saveGhsIssues(numbers: number[]): void {
    if (this.state.writeCache(`${this.folder}/ghs-issues.json`, { numbers })) raiseVersion(this.state, ['repo']);
  }

  facts(): RepositoryFacts {
    const none = { viewer: null, permissions: {}, stateIssues: [], inProgress: [], pullRequests: {}, retryAt: null };
    return this.state.readCache(`${this.folder}/facts.json`, isFacts) ?? none;
  }

  updateFacts(change: (facts: RepositoryFacts) => Partial<RepositoryFacts>): void {
    const before = this.facts();
    const facts = { ...before, ...change(before) };
    if (!this.state.writeCache(`${this.folder}/facts.json`, facts)) return;
    if (trustedLogins(facts) !== trustedLogins(before)) raiseVersion(this.state, 'every issue');
    else raiseVersion(this.state, facts.stateIssues.join() === before.stateIssues.join() ? [] : ['repo']);
  }

  cursor(): SyncCursor {
    return this.state.readCache(`${this.folder}/cursor.json`, isCursor) ?? { since: null, history: {} };
  }

  saveCursor(cursor: SyncCursor): void {
    this.state.writeCache(`${this.folder}/cursor.json`, cursor);
  }
}
