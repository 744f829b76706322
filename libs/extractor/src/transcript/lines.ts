import { closeSync, openSync, readSync } from 'node:fs';
import { parseRecord } from './json';

/** A view of a reused buffer, valid only until the next line is asked for. */
export class Line {
  constructor(
    /**
     * The line as Latin-1, one character for each byte, which is searched without a native call. A slice of it keeps
     * its whole chunk alive, so take what is to be kept from `decode`.
     */
    readonly raw: string,
    private readonly buffer: Buffer,
    private readonly at: number,
    readonly start: number,
    readonly end: number,
  ) {}

  static of(bytes: Buffer, start: number): Line {
    return new Line(bytes.toString('latin1'), bytes, 0, start, start + bytes.length);
  }

  get bytes(): Buffer {
    return this.buffer.subarray(this.at, this.at + this.raw.length);
  }

  decode(from = 0, to = this.raw.length): string {
    return this.buffer.toString('utf8', this.at + from, this.at + Math.min(to, this.raw.length));
  }
}

/** A chunk's string must stay under 128 KB, past which V8 maps fresh memory for each. */
const CHUNK_BYTES = 96 * 1024;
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
      const raw = filled.includes(NEWLINE, held) ? filled.toString('latin1') : '';
      let start = 0;
      for (let at = raw.indexOf('\n', held); at !== -1; at = raw.indexOf('\n', start)) {
        yield new Line(raw.slice(start, at), buffer, start, position + start, position + at + 1);
        start = at + 1;
      }
      if (start > 0) filled.copyWithin(0, start);
      held = filled.length - start;
      position += start;
    }
    const bytes = buffer.subarray(0, held);
    if (parseRecord(bytes.toString())) yield Line.of(bytes, position);
  } finally {
    closeSync(file);
  }
}
