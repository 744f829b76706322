import { statSync } from 'node:fs';
import type { ReadOptions } from './transcript/tool-calls';

/** How far a transcript has been mined. */
export interface Cursor {
  /** Everything that starts before this byte has been mined. */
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
  /** Anything older than this ISO time is skipped. */
  since?: string;
  /** The project's working trees. */
  roots?: string[];
  secrets?: readonly string[];
  /** Called with the byte offset of each line past the cursor that is not JSON. */
  onUnreadable?: (start: number) => void;
}

/** Subagents are skipped: no person talks to them, and Claude reports what they found in the main conversation. */
export function readingFrom({ offset }: Cursor, { onUnreadable }: MiningOptions): ReadOptions {
  return { skipSubagents: true, onUnreadable: (start) => start >= offset && onUnreadable?.(start) };
}
