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
export interface UserMessage {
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

/** Claude's text. A `plan` is one that the user approved, either through ExitPlanMode or by sending it as a prompt. */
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

/** A tool call that the user rejected. Their reason, if they gave one, follows as `feedback`. */
export interface Rejection {
  kind: 'rejection';
  tool: string;
  /** Its command, file, address or plan; may be empty. */
  subject: string;
}

/** An empty `title` or `status` means that it is unchanged. */
export interface Task {
  id: string;
  title: string;
  status: string;
}

export interface TaskChange {
  kind: 'tasks';
  tasks: Task[];
  /** Whether these are the whole list. */
  replaces: boolean;
}

export type EventData =
  | UserMessage
  | SlashCommand
  | Answer
  | Prose
  | Edit
  | Command
  | Rejection
  | TaskChange
  | { kind: 'compaction' | 'interruption' };

export type TranscriptEvent = EventData & Origin;

export function isUserMessage(event: TranscriptEvent): event is TranscriptEvent & UserMessage {
  return event.kind === 'prompt' || event.kind === 'queued' || event.kind === 'feedback';
}

/** An answer with several choices lists their labels, joined by commas. */
export const isChosen = ({ text }: Answer, label: string): boolean => `, ${text}, `.includes(`, ${label}, `);
