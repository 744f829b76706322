import { appendFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { clip, redact } from '@issueops/records';
import type { StateFolder } from './state-folder';

const FILE = 'issueops.log';
const MAX_BYTES = 128 * 1024;

export const logPath = (state: StateFolder): string => join(state.path, FILE);

/** Appends one line, keeping this file and one older. A log that cannot be written is not worth a failure. */
export function writeLog(state: StateFolder, source: string, message: string): void {
  try {
    const path = join(state.prepare('.'), FILE);
    if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) > MAX_BYTES) renameSync(path, `${path}.1`);
    appendFileSync(path, `${new Date().toISOString()} ${source} ${JSON.stringify(clip(redact(message), 2000))}\n`);
  } catch {
    // The same trouble reaches the user as a message.
  }
}
