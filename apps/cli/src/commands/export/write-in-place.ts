import { appendFileSync, mkdirSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** Keeps the file's mode and links, as a rename would not. It grows first, so that a full disk leaves the old text. */
export function writeInPlace(path: string, bytes: Buffer): void {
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
