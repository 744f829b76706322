import { statSync } from 'node:fs';
import type { ReadOptions } from './transcript/tool-calls';

/** How far a transcript has been mined. */
export interface Cursor {
  /** What starts before this byte is done. */
  offset: number;
  /** Reading resumes here, a little earlier, since a reply means nothing without the proposal before it. */
  context: number;
}

export const START: Cursor = { offset: 0, context: 0 };

/** A cursor past the end belongs to a file that has since been replaced. */
export const resumable = (path: string, cursor = START): Cursor =>
  cursor.offset > statSync(path).size ? START : cursor;

export interface MiningOptions {
  cursor?: Cursor;
  /** What is older than this ISO time is passed over. */
  since?: string;
  /** The project's working trees. */
  roots?: string[];
  secrets?: readonly string[];
  /** Told the byte at which each line past the cursor starts that is not JSON. */
  onUnreadable?: (start: number) => void;
}

/** No person talks to a subagent, and what it found reaches the conversation through Claude's own account. */
export function readingFrom({ offset }: Cursor, { onUnreadable }: MiningOptions): ReadOptions {
  return { skipSubagents: true, onUnreadable: (start) => start >= offset && onUnreadable?.(start) };
}
