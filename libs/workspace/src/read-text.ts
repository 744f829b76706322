import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { errorCode } from '@issueops/store';

/** Waits for input even where another program has left stdin non-blocking. */
function readSome(file: number, chunk: Buffer): number {
  for (;;) {
    try {
      return readSync(file, chunk);
    } catch (error) {
      if (errorCode(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
}

/** Stops soon after `most` bytes, since a pipe or a device has no size and may have no end. */
function readUpTo(path: string | 0, most: number): Buffer {
  const file = path === 0 ? 0 : openSync(path, 'r');
  const chunks: Buffer[] = [];
  const chunk = Buffer.allocUnsafe(64 * 1024);
  try {
    for (let size = 0, count; size <= most && (count = readSome(file, chunk)); size += count)
      chunks.push(Buffer.from(chunk.subarray(0, count)));
    return Buffer.concat(chunks);
  } finally {
    if (path !== 0) closeSync(file);
  }
}

/** Text as editors save it: UTF-8 or UTF-16, with or without a byte order mark. 0 is stdin. */
export function readText(path: string | 0, mostMegabytes = 400): string {
  const most = mostMegabytes * 2 ** 20;
  const stats = path === 0 ? null : statSync(path);
  const tooLarge = (): Error => new Error(`it is over ${mostMegabytes} MB`);
  if (stats && stats.size > most) throw tooLarge();
  // Node has a far quicker way for UTF-8, in which a UTF-16 mark reads as U+FFFD. Stdin can be read only once.
  const plain = stats?.isFile() ? readFileSync(path, 'utf8') : null;
  if (plain !== null && !plain.startsWith('\uFFFD')) return plain.startsWith('\uFEFF') ? plain.slice(1) : plain;
  const bytes = readUpTo(path, most);
  if (bytes.length > most) throw tooLarge();
  const mark = bytes.length % 2 === 0 ? bytes.subarray(0, 2).toString('hex') : '';
  const text =
    mark === 'feff' ? bytes.swap16().toString('utf16le') : bytes.toString(mark === 'fffe' ? 'utf16le' : 'utf8');
  return text.replace(/^\uFEFF/, '');
}
