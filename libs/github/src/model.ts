export interface Author {
  /** Null for a deleted account. */
  login: string | null;
  association: string | null;
}

/** What issues and comments have in common. */
export interface Post {
  body: string;
  author: Author;
  url: string;
  createdAt: string;
  updatedAt: string;
}

export interface Issue extends Post {
  number: number;
  title: string;
  state: 'open' | 'closed';
  isPullRequest: boolean;
  /** Closed as not planned, or a pull request that was closed unmerged. */
  abandoned: boolean;
  /** Not counting reviews and their comments. Null if GitHub does not say. */
  commentCount: number | null;
  labels: string[];
  assignees: string[];
  milestone: string | null;
  type: string | null;
  /** `repository` is `owner/name`. */
  parent: { repository: string; number: number } | null;
}

export interface Comment extends Post {
  id: number;
  issue: number;
  minimized: boolean;
}

/** A comment on a pull request's diff. */
export interface ReviewComment extends Comment {
  path: string;
  /** The id of the comment that started its conversation, which may be its own. */
  conversation: number;
}

/** A submitted review. Its body is the summary, and is often empty. */
export interface Review extends Post {
  /** As GitHub names it, such as APPROVED. */
  verdict: string;
}

export interface RateLimit {
  remaining: number;
  /** For each hour. */
  limit: number;
  /** An ISO time. */
  resetAt: string;
}

export interface PullRequest {
  number: number;
  title: string;
  body: string;
  open: boolean;
  closedAt: string | null;
}

export interface PullRequestDetails extends PullRequest {
  /** The name of its branch. */
  head: string;
  fromFork: boolean;
  /** Whether anyone can read it. */
  isPublic: boolean;
  changedFiles: number;
}

export interface ChangedFile {
  path: string;
  renamedFrom: string | null;
  /** Its hunks. Empty if it gained no line, and null if GitHub leaves them out, as for a very large change. */
  patch: string | null;
}

/** One column of a Projects v2 board. */
export interface ColumnQuery {
  /** A user or an organization. */
  owner: string;
  number: number;
  /** An option of the Status field, in any letter case. */
  status: string;
}

export type ColumnIssue = Pick<Issue, 'number' | 'title' | 'updatedAt'>;

/** A page of comments as last read, cached so that the next read can be a conditional request. */
export interface PageTag {
  url: string;
  etag: string | null;
  next: string | null;
  ids: number[];
}

export interface CommentPages {
  /** The issue's comments are `pages.flatMap((page) => page.ids)`. A page that was not read as such has no ETag. */
  pages: PageTag[];
  /** The comments of every page that was downloaded. */
  changed: Comment[];
}

export interface Page<T> {
  items: T[];
  next: string | null;
  /** Requests left before the rate limit. */
  remaining: number | null;
  /** GitHub's clock, as an ISO time. Use it for `since`, because the local clock may differ. */
  serverTime: string | null;
}

export interface IssueQuery {
  state: 'open' | 'closed' | 'all';
  /** An issue must have all of them. */
  labels?: string[];
  since?: string;
  sort?: 'created' | 'updated' | 'comments';
  direction?: 'asc' | 'desc';
  perPage?: number;
}

export interface CommentQuery {
  since?: string;
  sort: 'created' | 'updated';
  direction: 'asc' | 'desc';
}

/** One repository on GitHub. Every failure is a GitHubError, and nothing is retried. */
export interface GitHub {
  /** How far GitHub's clock was ahead of ours at its last reply, in milliseconds. It is exact to about a second. */
  clockOffset(): number;
  /** As the last replies gave them: REST and GraphQL have one each. Empty where the server has no limit. */
  rateLimits(): RateLimit[];
  /** Null without a token, and for the token of an app or of Actions. */
  viewer(): Promise<string | null>;
  /** The login on comments made with an app's token, for which `viewer` is null. Null if GitHub does not say. */
  appLogin(): Promise<string | null>;
  /** The names of all the repository's labels. */
  labels(): Promise<string[]>;
  /** The titles of all its milestones, open and closed. */
  milestones(): Promise<string[]>;
  /** The logins of all who can be assigned. */
  assignees(): Promise<string[]>;
  /** The names of the issue types that are enabled. Null if GitHub has no such list for the repository. */
  issueTypes(): Promise<string[] | null>;
  /** The current `owner/name`. After a rename it differs from the name that we connected with. */
  fullName(): Promise<string>;
  /** `canPush` is null for an app's token: only a write shows what that may do. */
  access(): Promise<{ canPush: boolean | null; hasIssues: boolean; isPrivate: boolean; defaultBranch: string }>;
  /** Null if GitHub will not say, as to a caller without push access. */
  canWrite(login: string): Promise<boolean | null>;
  /** The scopes of a classic token or a gh login. Null for other tokens, whose permissions GitHub does not list. */
  scopes(): Promise<string[] | null>;
  /** Null if the issue still matches `etag`. The number may be a pull request's: see `isPullRequest`. */
  issue(number: number, etag?: string | null): Promise<{ issue: Issue; etag: string | null } | null>;
  comments(number: number, known?: PageTag[]): Promise<CommentPages>;
  /** Pull requests are dropped unless asked for, so a page can be empty and still have a `next`. */
  issuePage(query: IssueQuery | { next: string }, options?: { withPullRequests: boolean }): Promise<Page<Issue>>;
  /** The comments of all issues and pull requests. */
  commentPage(query: CommentQuery | { next: string }): Promise<Page<Comment>>;
  /** The review comments of all pull requests. */
  reviewCommentPage(query: CommentQuery | { next: string }): Promise<Page<ReviewComment>>;
  reviewComments(number: number): Promise<ReviewComment[]>;
  reviews(number: number): Promise<Review[]>;
  /** Reads up to 50 pull requests' reviews in one request. One that could not be read whole is left out. */
  reviewsOfMany(numbers: number[]): Promise<Map<number, Review[]>>;
  /** The open pull request from `owner`'s branch, else the newest closed one. */
  pullRequestFor(owner: string, branch: string): Promise<PullRequest | null>;
  pullRequest(number: number): Promise<PullRequestDetails>;
  /** GitHub lists 3,000 at most. */
  pullRequestFiles(number: number): Promise<ChangedFile[]>;
  /** A file's text on a branch or at a commit. Null if there is no such file. */
  fileText(path: string, ref: string): Promise<string | null>;
  /** This repository's open issues in a project's column, most recently updated first. */
  column(query: ColumnQuery): Promise<ColumnIssue[]>;
  comment(id: number): Promise<Comment>;
  createComment(number: number, body: string): Promise<Comment>;
  updateComment(id: number, body: string): Promise<Comment>;
  deleteComment(id: number): Promise<void>;
  /** Without push access GitHub drops the labels silently, so check the result's labels. */
  createIssue(issue: { title: string; body: string; labels: string[] }): Promise<Issue>;
  updateIssue(number: number, change: { body?: string; state?: 'open' | 'closed' }): Promise<Issue>;
}
