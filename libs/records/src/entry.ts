import type { Category, Delivery, NoteKind, Relation, Scope, Status } from './vocabulary';

/** An issue's number, or `repo` for the state issue. */
export type IssueKey = number | 'repo';

/** Points to another record by id. The ref is for readers, and is the fallback when no record has the id. */
export interface Target {
  id: string;
  ref: string;
}

export interface Link extends Target {
  relation: Relation;
}

export interface Evidence {
  sessionId: string;
  uuid: string;
  quote: string;
  by: 'user' | 'assistant';
  /** For a quote from a thread on GitHub: the address of its post, and the login of who wrote it. */
  url?: string;
  author?: string;
}

/** What the tracker and the code say about a record. It is added on reading, and never stored with the record. */
export interface Marks {
  /** Why it may no longer hold, as in "its issue was closed as not planned". */
  stale?: string;
  /** It holds across issues, and its own issue is still open. */
  inProgress?: true;
  /** On a task or blocker: its issue is closed. */
  issueClosed?: true;
  /** Its ADR gives no date, so `createdAt` means nothing. */
  undated?: true;
}

export interface EntryBase extends Marks {
  id: string;
  slug: string;
  /** Null until the entry is assigned to an issue. */
  issue: IssueKey | null;
  /** A GitHub login; null while unknown. */
  author: string | null;
  /** By its writer's clock. */
  createdAt: string;
  /** When GitHub got it, by GitHub's clock. Published entries are ordered by this. */
  postedAt?: string;
  scope: Scope;
  category: Category;
  tags: string[];
  paths: string[];
  /** On a decision or directive: text that must not be added under `paths`, or anywhere if it has none. Never empty. */
  forbid?: string[];
  links: Link[];
  url: string | null;
  delivery: Delivery;
  /** The comment that holds it; 0 for an issue's body. GitHub numbers comments in order, which decides who keeps a duplicate slug. */
  commentId?: number;
  /** The Claude Code session that wrote it. */
  sessionId?: string;
  /** The file that it was imported from, or is read from, or the URL of the post that it was mined from. */
  source?: string;
  /** False for what a model wrote at a checkpoint, until a person confirms it. Stored entries leave out `true`. */
  confirmed?: boolean;
  /** Claude ran the command that recorded it, and no person was asked about it. */
  recordedBy?: 'claude';
  /** The branch on which a record with no issue was made. It belongs to that branch until the branch has an issue. */
  branch?: string | null;
  /** Never leaves this machine. */
  evidence?: Evidence;
}

export interface Decision extends EntryBase {
  kind: 'decision';
  what: string;
  why: string;
  /** Each one line, as `option -> why not`. */
  alternatives: string[];
  consequences: string;
}

export interface Note extends EntryBase {
  kind: NoteKind;
  text: string;
  /** On a task; 1 is the most urgent. */
  priority?: number;
  /** On a fix: the error that it fixes. */
  error?: string;
}

export interface Commit {
  sha: string;
  subject: string;
}

/** The last result of one test, build or lint command. */
export interface Check {
  command: string;
  passed: boolean;
}

/** What a transcript shows a session to have done. It holds no prompt text. */
export interface SessionFacts {
  files: string[];
  commits: Commit[];
  checks: Check[];
}

export interface Handoff extends EntryBase, SessionFacts {
  kind: 'handoff';
  summary: string;
  done: string[];
  next: string[];
  deadEnds: string[];
  branch: string | null;
  /** Slugs of the decisions that the session recorded. */
  decisions: string[];
  /** Decisions that a CI run seems to have made, one line each. None is a record until a person confirms it. */
  proposals?: string[];
  /** Written by a hook, from the session's facts or by a model, and not approved by a person. */
  automatic: boolean;
  /** When the summary and next steps were written, if the session has done more since. */
  writtenAt?: string;
}

/** The fields that `edit` can change. */
export type Changes = Partial<
  Pick<Decision, 'what' | 'why' | 'alternatives' | 'consequences'> &
    Pick<EntryBase, 'scope' | 'category' | 'tags' | 'paths' | 'forbid'> &
    Pick<Note, 'text' | 'error' | 'priority' | 'recordedBy' | 'createdAt'>
>;

/** A change to an earlier record: it ends `target`, edits it, or adds the entry's `links` to it. */
export interface Amendment extends EntryBase {
  kind: 'amendment';
  target: Target;
  status?: 'archived' | 'resolved';
  reason: string;
  /**
   * It repeats, in the target's own comment, that the target has ended. That still holds if what ended it is deleted.
   */
  ending?: true;
  /** On an ending with no `status`: the record that superseded the target. */
  by?: Target;
  /** An edit. It exists only until the target's comment is updated. */
  changes?: Changes;
}

/** One item of the append-only log. */
export type Entry = Decision | Note | Handoff | Amendment;

/** What the fold adds to an entry. */
export interface RecordState {
  ref: string;
  status: Status;
  confirmed: boolean;
  supersededBy?: Target;
  /** An unconfirmed record that would supersede this one if someone confirmed it. */
  maybeReversedBy?: Target;
  /** Why it was archived or resolved, if anyone said. */
  retiredBecause?: string;
  /** The record that took this one's slug first. Set until either of the two is retired or superseded. */
  conflictsWith?: Target;
}

/** A record as users see it: an entry and its current status. */
export type MemoryRecord = (Decision | Note | Handoff) & RecordState;
