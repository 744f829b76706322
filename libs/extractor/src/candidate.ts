import type { Category, Decision, Evidence, Note, Scope } from '@issueops/records';

export type Content =
  Pick<Decision, 'kind' | 'what' | 'why' | 'alternatives' | 'consequences'> | Pick<Note, 'kind' | 'text' | 'error'>;

/** Something in a transcript that may deserve a record. All its text is redacted. */
export interface Candidate {
  content: Content;
  /** The slug that a marker or the model gave, if it is valid. */
  slug: string | null;
  scope: Scope;
  category: Category;
  tags: string[];
  /** Relative to the project. */
  paths: string[];
  /** The ref of the existing record that it would reverse. */
  supersedes: string | null;
  /** The message that settles it, and an exact quote from that message. */
  evidence: Evidence;
  /** The branch, folder and time of that message. */
  branch: string | null;
  cwd: string | null;
  time: string | null;
}

/** A model's summary of a session, for whoever continues the work. */
export interface WrittenHandoff {
  summary: string;
  done: string[];
  next: string[];
  deadEnds: string[];
}
