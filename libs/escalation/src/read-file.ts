import { readFileSync } from 'node:fs';

/** Null only when there is no such file: any other failure must not be mistaken for an empty memory. */
export function readIfPresent(path: string): Buffer | null {
  try {
    return readFileSync(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return null;
    throw error;
  }
}
