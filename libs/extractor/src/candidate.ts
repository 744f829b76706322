import type { Decision, EntryBase, Evidence, Handoff, Note } from '@issueops/records';
import type { Origin } from './transcript/events';

export type Content =
  Pick<Decision, 'kind' | 'what' | 'why' | 'alternatives' | 'consequences'> | Pick<Note, 'kind' | 'text' | 'error'>;

/** Something in a transcript that may deserve a record. All its text is redacted. */
export interface Candidate
  extends Pick<Origin, 'branch' | 'cwd' | 'time'>, Pick<EntryBase, 'scope' | 'category' | 'tags' | 'paths' | 'forbid'> {
  content: Content;
  /** The slug that a marker or the model gave, if it is valid. */
  slug: string | null;
  /** The ref of the existing record that it would reverse. */
  supersedes: string | null;
  /** The message that settles it, and an exact quote from that message. */
  evidence: Evidence;
}

/** A model's summary of a session, for whoever continues the work. */
export type WrittenHandoff = Pick<Handoff, 'summary' | 'done' | 'next' | 'deadEnds'>;
