import type { Cursor } from '../cursor';

/** What one side said at one go. The text is redacted. */
export interface DialogueTurn {
  /** A message typed in mid-turn has no uuid of its own, and gets a stable made-up one. */
  uuid: string;
  sessionId: string;
  by: 'user' | 'assistant';
  text: string;
  branch: string | null;
  cwd: string | null;
  time: string | null;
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
