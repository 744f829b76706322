import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { parseObject } from '@issueops/records';

/**
 * The whole records that hold `text`, in some bytes of a transcript. A negative `start` counts from the end. A
 * transcript that cannot be read has none.
 */
export function recordsWith(text: string, path: string | null, start: number, bytes: number): Record<string, unknown>[] {
  let file: number | undefined;
  try {
    file = openSync(path ?? '', 'r');
    const buffer = Buffer.allocUnsafe(bytes);
    const read = readSync(file, buffer, 0, bytes, start < 0 ? Math.max(0, fstatSync(file).size + start) : start);
    const lines = buffer.toString('utf8', 0, read).split('\n');
    return lines.flatMap((line) => (line.includes(text) && parseObject(line)) || []);
  } catch {
    return [];
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
