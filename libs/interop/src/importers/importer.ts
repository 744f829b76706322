import type { Entry } from '@issueops/records';
import type { z } from 'zod';

export interface SourceFile {
  /** As the user gave it. */
  path: string;
  /** The same wherever the command runs, with forward slashes. Ids derive from it. */
  name: string;
  text: string;
  /** False for a file that was only found in a folder, which may be skipped. Any other is always read. */
  isNamed?: boolean;
}

export interface ParsedFile {
  /** The format has no room for our ids, and may be our own export with the other fields run into `why`. */
  isFlat?: boolean;
  /** Its ids are derived from a title or a time, so they change when that is reformatted. */
  hasIdsFromText?: boolean;
  entries: Entry[];
  /** What could not be read as written. */
  remarks?: string[];
  /** Written by issueops: a copy of records, which never replaces the originals. */
  isCopy?: boolean;
  /** For a file of many decisions: the id that it has if it was ever imported as one. */
  formerId?: string;
}

/** `now` dates the records that carry no date. Null means that the content is another format's. */
export type JsonImporter = (json: Record<string, unknown>, file: SourceFile, now: string) => ParsedFile | null;

export function checked<T>(schema: z.ZodType<T>, json: unknown, format: string): T {
  const result = schema.safeParse(json);
  if (result.success) return result.data;
  const [first] = result.error.issues;
  throw new Error(
    `It looks like ${format}, but ${first?.path.join('.')} is wrong (${first?.message}). Fix that field.`,
  );
}
