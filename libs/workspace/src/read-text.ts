import { createReadStream, readFileSync, statSync } from 'node:fs';
import { decodeText } from '@issueops/records';

const tooLarge = (maxMegabytes: number): Error => new Error(`it is over ${maxMegabytes} MB`);

/** Reads a regular file. A pipe or a device is refused, since reading one could block forever. */
export function readText(path: string, maxMegabytes = 400): string {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error('it is not a regular file');
  if (stats.size > maxMegabytes * 2 ** 20) throw tooLarge(maxMegabytes);
  return decodeText(readFileSync(path));
}

/** Reads a file that the user named, or stdin for `-`. It may be a pipe, which has no size and may have no end. */
export async function readInput(path: string, maxMegabytes: number): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of (path === '-' ? process.stdin : createReadStream(path)) as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > maxMegabytes * 2 ** 20) throw tooLarge(maxMegabytes);
    chunks.push(chunk);
  }
  return decodeText(Buffer.concat(chunks));
}
