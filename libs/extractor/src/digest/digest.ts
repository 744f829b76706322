import type { Cursor } from '../cursor';
import type { Origin } from '../transcript/events';

/** One message from either side. The text is redacted. */
export interface DialogueTurn extends Pick<Origin, 'branch' | 'cwd' | 'time'> {
  /** A message typed in mid-turn has no uuid of its own, and gets a stable made-up one. */
  uuid: string;
  sessionId: string;
  by: 'user' | 'assistant';
  text: string;
  /** What was done between this turn and the next. Chunks that 0.7.0 saved have none. */
  activity?: Activity;
}

/** What tools did, which a model is shown and cannot quote. It does not affect an exchange's id. */
export interface Activity {
  /** Relative to the project. */
  edited: string[];
  /** The branch at the last of those edits, which may differ from that of the turns around it. */
  editedOn?: string;
  /** Commits, pushes and rejected calls, in order. */
  notes: string[];
  /** How the last test, lint or build command ended. */
  check?: string;
  /** The task list, if it changed. */
  tasks?: string;
}

/** The user's words and what Claude said until the next ones. */
export interface Exchange {
  /** A hash of its text and the end of the turn before, so a copy of a conversation has the same ids. */
  id: string;
  turns: DialogueTurn[];
  /** Where to resume if this is the first exchange that is not done. */
  resume: Cursor;
}

/** What one request to a model holds. It is plain data, and is saved while a batch runs. */
export interface Chunk {
  id: string;
  /** The end of what came before: to be read, not mined. */
  context: DialogueTurn[];
  exchanges: Exchange[];
}

export interface Digest {
  chunks: Chunk[];
  /** Where to resume once every chunk is done. */
  end: Cursor;
}
