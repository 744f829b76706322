import { appendFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { clip, redact } from '@issueops/records';
import type { StateFolder } from './state-folder';

const FILE = 'issueops.log';
const MAX_BYTES = 128 * 1024;

export const logPath = (state: StateFolder): string => join(state.path, FILE);

function rotate(path: string): void {
  try {
    if (statSync(path).size > MAX_BYTES) renameSync(path, `${path}.1`);
  } catch {
    // There is no log yet, or on Windows someone is reading it. The line is still written.
  }
}

/** Appends one line, and rotates the file when it is full. Never throws. */
export function writeLog(state: StateFolder, source: string, message: string): void {
  try {
    const path = join(state.prepare('.'), FILE);
    rotate(path);
    appendFileSync(path, `${new Date().toISOString()} ${source} ${JSON.stringify(clip(redact(message), 2000))}\n`);
  } catch {
    // Other writes fail for the same cause, and those are reported to the user.
  }
}
