/** Where and when an event happened. `start` and `end` are the byte offsets of its line and of the line after. */
export interface Origin {
  /** Null for a message typed in mid-turn, which the client records without one. */
  uuid: string | null;
  sessionId: string | null;
  /** Null on a detached HEAD and outside git. */
  branch: string | null;
  cwd: string | null;
  time: string | null;
  subagent: boolean;
  start: number;
  end: number;
}

/** The user's own words: typed at the prompt, typed in mid-turn, or given as the reason for rejecting a tool call. */
export interface Words {
  kind: 'prompt' | 'queued' | 'feedback';
  text: string;
}

export interface SlashCommand {
  kind: 'slash-command';
  name: string;
  /** The arguments; may be empty. */
  text: string;
}

export interface Answer {
  kind: 'answer';
  question: string;
  options: { label: string; description: string }[];
  /** The chosen labels, or whatever the user typed instead. */
  text: string;
  notes: string;
}

/** Claude's words. A `plan` is one that the user approved and the client handed back as a prompt. */
export interface Prose {
  kind: 'prose' | 'plan';
  text: string;
}

/** A file that was successfully edited or written. */
interface Edit {
  kind: 'edit';
  path: string;
}

export type Outcome = 'succeeded' | 'failed' | 'background' | 'interrupted' | 'refused';

/** A shell command that has returned. Its origin's `cwd` is where it began. */
export interface Command {
  kind: 'command';
  command: string;
  outcome: Outcome;
  /** The error text of a failure. For a success, empty unless the reader's `wantsOutput` asked for it. */
  output: string;
  /** The commit that it made, as newer clients report it. */
  commit?: { sha: string; branch: string | null };
}

export type Happening = Words | SlashCommand | Answer | Prose | Edit | Command | { kind: 'compaction' };

export type TranscriptEvent = Happening & Origin;
