/**
 * Where a session stopped on one branch. Every text is redacted and on one line. issueops may put a note in
 * parentheses before a text, such as "(earlier)" for what came before the request.
 */
export interface LeftOff {
  branch: string | null;
  /** The current task, in the user's words. */
  request: string | null;
  /** The user's last few other messages, oldest first. */
  messages: string[];
  /** Each as "question → answer". */
  answers: string[];
  /** The last plan that was approved. */
  plan: string | null;
  /** The tasks that are still open. */
  tasks: string[];
  /** Claude's last message, unless the user has spoken since. */
  closing: string | null;
}

export const EARLIER = '(earlier) ';

/** Where the last session on a branch left off. It never leaves this machine. */
export interface SavedLeftOff extends LeftOff {
  sessionId: string;
  /** When the session last wrote to its transcript. */
  at: string;
}

/** What a compaction was about to remove. */
export interface Snapshot {
  request: string | null;
  turns: { by: 'user' | 'assistant'; text: string }[];
  files: string[];
}
