import { readFileSync, statSync } from 'node:fs';
import type { Line } from './lines';

/** An execution file is read into memory whole. */
const MAX_MB = 100;
const [QUOTE, BACKSLASH, OPEN, CLOSE] = [0x22, 0x5c, 0x7b, 0x7d];

/** Yields each whole object of a JSON array as if it were a line, so a file that was cut short gives what it has. */
export function* readArrayElements(path: string, from: number): Generator<Line, void> {
  if (statSync(path).size > MAX_MB * 2 ** 20)
    throw new Error(`${path} is a JSON array of over ${MAX_MB} MB. Convert it to lines with: jq -c '.[]'`);
  const bytes = readFileSync(path);
  const element = (start: number, end: number): Line => ({ raw: bytes.toString('latin1', start, end), start, end });
  let depth = 0;
  let start = 0;
  let inString = false;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) inString = !inString;
    else if (inString) at += Number(byte === BACKSLASH);
    else if (byte === OPEN && depth++ === 0) start = at;
    else if (byte === CLOSE && --depth === 0 && start >= from) yield element(start, at + 1);
  }
  // The array is complete but a brace or a quote is unbalanced. The rest is yielded as one line, to be reported.
  const isClosed = /\}\s*\]\s*$/.test(bytes.toString('latin1', Math.max(0, bytes.length - 64)));
  if (isClosed && (depth !== 0 || inString) && start >= from) yield element(start, bytes.length);
}
