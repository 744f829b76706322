import { errorMessage } from '@issueops/workspace';
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  type Stats,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';

export interface ExportedFile {
  path: string;
  /** `refused`: something that issueops did not write has that name. */
  outcome: 'written' | 'unchanged' | 'refused';
}

export const statOf = (path: string): Stats | undefined => (existsSync(path) ? statSync(path) : undefined);

/** Unlike a rename, this keeps the file's mode and links. It appends first, so a full disk leaves the old text. */
function writeInPlace(path: string, bytes: Buffer): void {
  const old = statSync(path, { throwIfNoEntry: false });
  if (!old?.isFile()) {
    mkdirSync(dirname(path), { recursive: true });
    return writeFileSync(path, bytes);
  }
  try {
    appendFileSync(path, bytes.subarray(old.size));
  } catch (error) {
    truncateSync(path, old.size);
    throw error;
  }
  writeFileSync(path, bytes, { flag: 'r+' });
  truncateSync(path, bytes.length);
}

export function writeIfChanged(path: string, bytes: Buffer, { dryRun }: { dryRun?: boolean }): ExportedFile {
  if (statOf(path)?.isFile() && readFileSync(path).equals(bytes)) return { path, outcome: 'unchanged' };
  try {
    if (!dryRun) writeInPlace(path, bytes);
  } catch (cause) {
    const fix = 'Fix that, or choose another --output.';
    throw new Error(`${path} could not be written (${errorMessage(cause)}). ${fix}`, { cause });
  }
  return { path, outcome: 'written' };
}
