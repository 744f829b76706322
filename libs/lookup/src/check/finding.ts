import { clip, type MemoryRecord, redact } from '@issueops/records';

/** An added line that breaks a record. */
export interface ChangeFinding {
  file: string;
  line: number;
  /** The added line, redacted and clipped. */
  text: string;
  /** The text that the record forbids. Null if Claude found this. */
  forbidden: string | null;
  /** What is wrong, in a sentence. */
  problem: string;
  record: MemoryRecord;
}

/** Whether a record holds for a file. */
export type AppliesTo = (record: MemoryRecord, path: string) => boolean;

/** Redaction sees a little more than is kept, so that no secret is cut before it is recognised. */
export const shownText = (line: string, secrets: string[], max: number): string =>
  clip(redact(line.slice(0, max + 2000), secrets), max);
