import type { Category, Decision, Evidence, Note, Scope } from '@issueops/records';

export type Content =
  Pick<Decision, 'kind' | 'what' | 'why' | 'alternatives' | 'consequences'> | Pick<Note, 'kind' | 'text' | 'error'>;

/** Something in a transcript that may deserve a record. All its text is redacted. */
export interface Proposal {
  content: Content;
  /** A marker's or the model's own, if it is a valid one. */
  slug: string | null;
  scope: Scope;
  category: Category;
  tags: string[];
  /** Relative to the project. */
  paths: string[];
  /** The ref of the existing record that it would reverse. */
  supersedes: string | null;
  /** The message that settles it, and words that really stand in that message. */
  evidence: Evidence;
  /** As they were at that message. */
  branch: string | null;
  cwd: string | null;
  time: string | null;
}
