/** How far a transcript has been mined. */
export interface Cursor {
  /** What starts before this byte is done. */
  offset: number;
  /** Reading resumes here, a little earlier, since a reply means nothing without the proposal before it. */
  context: number;
}

export const START: Cursor = { offset: 0, context: 0 };

export interface MiningOptions {
  cursor?: Cursor;
  /** What is older than this ISO time is passed over. */
  since?: string;
  /** The project's working trees. */
  roots?: string[];
  secrets?: readonly string[];
}
