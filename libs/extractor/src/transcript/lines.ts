import { closeSync, openSync, readSync } from 'node:fs';
import { parseRecord } from './json';

export interface Line {
  /** A view of a reused buffer, valid only until the next line is asked for. */
  bytes: Buffer;
  start: number;
  end: number;
}

const CHUNK_BYTES = 256 * 1024;
const NEWLINE = 0x0a;

/** Yields each line from byte `from`. A last line with no newline counts only if it is a whole record. */
export function* readLines(path: string, from: number): Generator<Line, void> {
  const file = openSync(path, 'r');
  try {
    let buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    let position = from;
    let held = 0;
    for (;;) {
      if (held === buffer.length) buffer = Buffer.concat([buffer], held * 2);
      const count = readSync(file, buffer, held, Math.min(CHUNK_BYTES, buffer.length - held), position + held);
      if (count === 0) break;
      const filled = buffer.subarray(0, held + count);
      let start = 0;
      for (let at = filled.indexOf(NEWLINE, held); at !== -1; at = filled.indexOf(NEWLINE, start)) {
        yield { bytes: filled.subarray(start, at), start: position + start, end: position + at + 1 };
        start = at + 1;
      }
      if (start > 0) filled.copyWithin(0, start);
      held = filled.length - start;
      position += start;
    }
    const bytes = buffer.subarray(0, held);
    if (parseRecord(bytes.toString())) yield { bytes, start: position, end: position + held };
  } finally {
    closeSync(file);
  }
}
