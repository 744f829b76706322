import {
  isApp,
  sameName,
  type FakeComment,
  type FakeIssue,
  type FakeReview,
  type FakeReviewComment,
  type Permission,
  type Schemas,
  type Site,
} from './state';

export interface RepositoryOptions {
  private?: boolean;
  hasIssues?: boolean;
  /** Overrides each user's default permission, by login. */
  permissions?: Record<string, Permission>;
}

type IssueFields = Partial<Omit<FakeIssue, 'id'>>;
type CommentFields = Partial<Omit<FakeComment, 'id' | 'issue'>>;

/** A repository's state. Tests arrange and inspect it directly, with no request and no permission check. */
export class FakeRepository {
  readonly id: number;
  /** `owner/name`. */
  name: string;
  readonly formerNames: string[] = [];
  /** The labels that the repository defines. An issue may carry others. */
  readonly labels: string[] = [];
  readonly milestones: { title: string; state: 'open' | 'closed' }[] = [];
  /** Null where GitHub has none to list, as on an older Enterprise Server. */
  issueTypes: { name: string; is_enabled: boolean }[] | null = null;
  /** The text of files, by `branch:path`. Every pull request's base is `main`. */
  readonly contents = new Map<string, string>();
  /** How many comments deep the repository's listing can be paged. */
  maxListingDepth = 40_000;
  readonly settings: Required<RepositoryOptions>;
  /** The issues that were deleted or transferred, by their old number. */
  readonly removed = new Map<number, 'deleted' | { repository: FakeRepository; number: number }>();
  readonly reviews: FakeReview[] = [];
  readonly reviewComments: FakeReviewComment[] = [];
  private readonly issuesByNumber = new Map<number, FakeIssue>();
  private readonly commentsById = new Map<number, FakeComment>();
  private readonly commentsByIssue = new Map<number, Set<FakeComment>>();
  private lastNumber = 0;

  constructor(
    readonly site: Site,
    name: string,
    options: RepositoryOptions = {},
  ) {
    this.id = site.nextId();
    this.name = name;
    this.settings = { private: false, hasIssues: true, permissions: {}, ...options };
  }

  addIssue(fields: IssueFields = {}): FakeIssue {
    const number = fields.number ?? this.lastNumber + 1;
    if (this.issuesByNumber.has(number)) throw new Error(`${this.name}#${number} exists already.`);
    this.lastNumber = Math.max(this.lastNumber, number);
    const createdAt = fields.createdAt ?? this.site.now();
    const issue: FakeIssue = {
      title: `Issue ${number}`,
      body: null,
      state: 'open',
      author: 'alice',
      labels: [],
      assignees: [],
      milestone: null,
      type: null,
      parent: null,
      locked: false,
      head: null,
      updatedAt: createdAt,
      ...fields,
      id: this.site.nextId(),
      number,
      createdAt,
    };
    this.issuesByNumber.set(number, issue);
    return issue;
  }

  /** `head` is a branch of this repository, or `owner:branch` for a fork's. */
  addPullRequest(fields: IssueFields & { head: string }): FakeIssue {
    const head = fields.head.includes(':') ? fields.head : `${this.name.split('/')[0]}:${fields.head}`;
    return this.addIssue({ ...fields, head });
  }

  editIssue(number: number, change: Omit<IssueFields, 'number'>): FakeIssue {
    return Object.assign(this.issue(number), { updatedAt: this.site.now() }, change);
  }

  deleteIssue(number: number): void {
    for (const { id } of this.comments(number)) this.commentsById.delete(id);
    this.commentsByIssue.delete(number);
    this.issuesByNumber.delete(number);
    this.removed.set(number, 'deleted');
  }

  transferIssue(number: number, to: FakeRepository): FakeIssue {
    const moved = to.addIssue({ ...this.issue(number), number: undefined, parent: null });
    for (const comment of this.comments(number)) to.addComment(moved.number, comment);
    this.deleteIssue(number);
    this.removed.set(number, { repository: to, number: moved.number });
    return moved;
  }

  rename(name: string): void {
    this.formerNames.push(this.name);
    this.name = name;
  }

  /** Given only a body, the comment is alice's. */
  addComment(number: number, content: string | (CommentFields & { body: string })): FakeComment {
    const comment = this.newPost(number, typeof content === 'string' ? { body: content } : content);
    this.commentsById.set(comment.id, comment);
    this.commentsByIssue.set(number, (this.commentsByIssue.get(number) ?? new Set<FakeComment>()).add(comment));
    return comment;
  }

  addReview(number: number, fields: CommentFields & { body: string; verdict?: string }): FakeReview {
    const review = { ...this.newPost(number, fields), verdict: fields.verdict ?? 'COMMENTED' };
    this.reviews.push(review);
    return review;
  }

  addReviewComment(
    number: number,
    fields: CommentFields & { body: string; path?: string; replyTo?: number },
  ): FakeReviewComment {
    const comment = { ...this.newPost(number, fields), path: fields.path ?? 'src/index.ts' };
    this.reviewComments.push(comment);
    return comment;
  }

  editComment(id: number, content: string | CommentFields): FakeComment {
    const change = typeof content === 'string' ? { body: content } : content;
    return Object.assign(this.comment(id), { updatedAt: this.site.now() }, change);
  }

  deleteComment(id: number): void {
    const comment = this.comment(id);
    this.commentsByIssue.get(comment.issue)?.delete(comment);
    this.commentsById.delete(id);
  }

  /** Without pull requests. */
  issues(): FakeIssue[] {
    return this.issuesAndPullRequests().filter(({ head }) => head === null);
  }

  issuesAndPullRequests(): FakeIssue[] {
    return [...this.issuesByNumber.values()];
  }

  issue(number: number): FakeIssue {
    const issue = this.issuesByNumber.get(number);
    if (!issue) throw new Error(`${this.name}#${number} does not exist. Add it with addIssue.`);
    return issue;
  }

  /** Of one issue, or of all, oldest first. */
  comments(number?: number): FakeComment[] {
    return [...(number === undefined ? this.commentsById.values() : (this.commentsByIssue.get(number) ?? []))];
  }

  comment(id: number): FakeComment {
    const comment = this.commentsById.get(id);
    if (!comment) throw new Error(`${this.name} has no comment ${id}.`);
    return comment;
  }

  permission(login: string | null): Permission {
    const granted = this.granted(login);
    return granted === 'none' && !this.settings.private ? 'read' : granted;
  }

  canPush(login: string | null): boolean {
    return ['admin', 'write'].includes(this.permission(login));
  }

  association(login: string | null, caller: string | null): Schemas['author-association'] {
    if (this.site.users.get(login ?? '')?.isPrivateMember)
      return caller && !isApp(caller) && this.granted(caller) !== 'none' ? 'MEMBER' : 'CONTRIBUTOR';
    const byPermission = { admin: 'OWNER', write: 'COLLABORATOR', read: 'COLLABORATOR', none: 'NONE' } as const;
    return this.site.users.get(login ?? '')?.association ?? byPermission[this.granted(login)];
  }

  hasName(name: string): boolean {
    return [this.name, ...this.formerNames].some((own) => sameName(own, name));
  }

  private newPost(number: number, fields: CommentFields & { body: string }): FakeComment {
    const createdAt = fields.createdAt ?? this.site.now();
    const defaults = { author: 'alice', minimized: false, createdAt, updatedAt: createdAt };
    this.editIssue(number, {});
    return { ...defaults, ...fields, id: this.site.nextId(), issue: number };
  }

  private granted(login: string | null): Permission {
    return this.settings.permissions[login ?? ''] ?? this.site.users.get(login ?? '')?.permission ?? 'none';
  }
}
