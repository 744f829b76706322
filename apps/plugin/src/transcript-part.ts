import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { isObject, parseObject } from '@issueops/records';

/** Up to `bytes` of a transcript. A negative `start` counts from the end. Empty if the file cannot be read. */
export function readPart(path: string | null, start: number, bytes: number): Buffer {
  let file: number | undefined;
  try {
    file = openSync(path ?? '', 'r');
    const part = Buffer.allocUnsafe(bytes);
    const position = start < 0 ? Math.max(0, fstatSync(file).size + start) : start;
    return part.subarray(0, readSync(file, part, 0, bytes, position));
  } catch {
    return Buffer.alloc(0);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** The whole records that hold `text`, the latest first. Other lines, which can be long, are not decoded. */
export function* recordsWith(text: string, part: Buffer): Generator<Record<string, unknown>> {
  for (let at = part.lastIndexOf(text); at >= 0;) {
    const [start, end] = [part.lastIndexOf('\n', at) + 1, part.indexOf('\n', at)];
    const record = parseObject(part.toString('utf8', start, end < 0 ? undefined : end));
    if (record) yield record;
    at = part.subarray(0, start).lastIndexOf(text);
  }
}

/** The answer is usually last, but the client may have written a copy of its whole prompt after it. */
const TAILS = [2 ** 14, 2 ** 20];

function textOf(message: unknown): string {
  const blocks: unknown[] = isObject(message) && Array.isArray(message.content) ? message.content : [];
  return blocks.map((block) => (isObject(block) && typeof block.text === 'string' ? block.text : '')).join('\n');
}

/** What Claude said last. */
export function lastAnswer(transcript: string | null): string {
  for (const bytes of TAILS)
    for (const { type, message } of recordsWith('"assistant"', readPart(transcript, -bytes, bytes)))
      if (type === 'assistant') return textOf(message);
  return '';
}
