import { closeSync, openSync, readSync } from 'node:fs';
import { parseObject } from '@issueops/records';
import type { Fields } from './json';

export interface Line {
  /** Undecoded, with one Latin-1 character for each byte: most lines are only searched, and UTF-8 is slow to decode. */
  raw: string;
  /** The byte offsets of this line and of the next. */
  start: number;
  end: number;
}

/** A chunk's string must stay under 128 KB, past which V8 maps fresh memory for each. */
const CHUNK_BYTES = 96 * 1024;

/** A line is held whole. Real ones, with images, reach a fraction of this. */
const MAX_LINE_MB = 100;

export const decode = (raw: string): string => Buffer.from(raw, 'latin1').toString();

/** Null for a line that is not a JSON object. */
export const parseLine = (raw: string): Fields | null => parseObject(decode(raw));

/** Up to `length` bytes of a file. */
export function readBytes(path: string, from: number, length: number): Buffer {
  const file = openSync(path, 'r');
  try {
    const buffer = Buffer.allocUnsafe(length);
    return buffer.subarray(0, readSync(file, buffer, 0, length, from));
  } finally {
    closeSync(file);
  }
}

/** Yields each line from byte `from`. A last line with no newline counts only if it is a whole record. */
export function* readLines(path: string, from: number): Generator<Line, void> {
  const file = openSync(path, 'r');
  try {
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    let start = from;
    let unfinished = '';
    for (;;) {
      const count = readSync(file, buffer, 0, CHUNK_BYTES, start + unfinished.length);
      if (count === 0) break;
      if (unfinished.length > MAX_LINE_MB * 2 ** 20)
        throw new Error(
          `${path} has a line of over ${MAX_LINE_MB} MB, at byte ${start}. Delete that line, or put each record on its own.`,
        );
      const lines = buffer.toString('latin1', 0, count).split('\n');
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() ?? '';
      for (const raw of lines) {
        const end = start + raw.length + 1;
        yield { raw, start, end };
        start = end;
      }
    }
    if (parseLine(unfinished)) yield { raw: unfinished, start, end: start + unfinished.length };
  } finally {
    closeSync(file);
  }
}

/** The number, from 1, of the line that holds this byte. */
export function lineNumberAt(path: string, offset: number): number {
  let number = 1;
  for (const { end } of readLines(path, 0)) {
    if (end > offset) break;
    number++;
  }
  return number;
}
