import type { IssueKey, MemoryRecord, SavedLeftOff } from '@issueops/records';

export interface ViewedIssue {
  key: IssueKey;
  /** How it was found, as in "named by branch feat/132-auth". */
  foundBy: string;
  guess: boolean;
  /** The only evidence for it is a number in the branch's name. */
  unbacked?: boolean;
  /** Where automatic writes go until the guess is confirmed. */
  instead?: { key: IssueKey } | null;
  isPullRequest?: boolean;
  /** The key is `repo` because this is the default branch and nobody named an issue. */
  byDefault?: boolean;
  /** Null if the issue was never fetched. */
  details: { title: string; open: boolean; url: string } | null;
  body: { text: string; author: string | null; trusted: boolean } | null;
}

interface ViewedComment {
  author: string | null;
  createdAt: string;
  text: string;
}

interface OtherIssue {
  number: number;
  title: string | null;
  records: MemoryRecord[];
}

/** Everything that a briefing may say. All of it is trusted and redacted, except where a field says otherwise. */
export interface IssueView {
  repository: string | null;
  branch: string | null;
  issue: ViewedIssue | null;
  /** Why the view may be old or incomplete. */
  caveat: string | null;
  /** The records of the issue, the branch and its pull request, in every status. Oldest first. */
  records: MemoryRecord[];
  leftOff: SavedLeftOff | null;
  /** When the branch's latest commits were made, in epoch milliseconds. Calling it may spawn git. */
  commitTimes: () => number[];
  /** Other issues that a prompt named. */
  named: OtherIssue[];
  /** Records of other issues that are linked to `records`, or that apply to the whole repository. */
  neighbours: MemoryRecord[];
  parent: OtherIssue | null;
  /**
   * From other issues: the records that bear on this work, then the whole repository's directives, tasks and blockers.
   * `unlisted` counts the other repository-wide records, of which `others` are some.
   */
  shared: { records: MemoryRecord[]; unlisted: number; others?: MemoryRecord[] };
  /** Where the ADRs are that are read in place. `inForce` is null while they are being indexed. */
  adrs?: { places: string[]; inForce: number | null };
  /** Trusted comments that hold no record, oldest first. */
  comments: ViewedComment[];
  /** Those that look like a Decision, each with why it was not read as one. */
  nearMisses?: (ViewedComment & { cause: string })[];
  outsideComments: number;
  /** Some of the repository's comments have not been read yet. */
  isHistoryPartial?: boolean;
  inProgress: { number: number; title: string }[];
  waiting: { draft: number; local: number; queued: number };
}
