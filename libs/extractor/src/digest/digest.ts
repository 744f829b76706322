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
  /** Set if the turn is a post of a thread on GitHub. */
  post?: PostFacts;
}

export interface PostFacts {
  type: 'description' | 'comment' | 'review' | 'review comment';
  url: string;
  author: string;
  /** A maintainer is a trusted author who is not a bot. */
  role: 'maintainer' | 'outsider' | 'bot';
  /** Of a review. */
  verdict?: string;
  /** Of a review comment: its file, and an id that it shares with its replies. */
  path?: string;
  conversation?: number;
  /** The passages that may be cited as settling something. There are none unless the post is a maintainer's, and new. */
  citable: string[];
}

export interface ThreadFacts {
  number: number;
  title: string;
  kind: 'issue' | 'pull request';
  state: 'open' | 'closed' | 'closed as not planned' | 'merged' | 'closed unmerged';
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

/** The user's words and what Claude said until the next ones. In a thread, a maintainer's post and those before it. */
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
  /** Set for a part of a thread. `later` is how the thread went on: to be read, not mined. */
  thread?: ThreadFacts & { later: DialogueTurn[] };
}

export interface Digest {
  chunks: Chunk[];
  /** Where to resume once every chunk is done. */
  end: Cursor;
}
