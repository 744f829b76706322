import { readArrayElements } from './array-elements';
import { asText } from './json';
import { decode, type Line, parseLine, readBytes, readLines } from './lines';

export type LineReader = (path: string, from: number) => Generator<Line, void>;

const RECORD_TYPE = /^(?:user|assistant|system|summary|result|attachment|progress|queue-operation|file-history-\w+)$/;

const CR_ALONE = '}\r{';
const MAX_FIRST_LINE_BYTES = 2 ** 20;

const endsWithCr = (path: string): Error =>
  new Error(`${path} ends its lines with CR alone. Save it with LF or CRLF and try again.`);

/** Detects from its content whether the file is JSON Lines or one array, and throws if it is no transcript at all. */
export function readerFor(path: string): LineReader {
  const head = readBytes(path, 0, 4096);
  if (/^(?:\xFF\xFE|\xFE\xFF|[[{]\0|\0[[{])/.test(head.toString('latin1', 0, 2)))
    throw new Error(`${path} is in UTF-16. Save it as UTF-8 and try again.`);
  const text = head.toString().trimStart();
  if (text.includes(CR_ALONE)) throw endsWithCr(path);
  const read = /^\[\s*\{/.test(text) ? readArrayElements : readLines;
  // The client may still be writing the first line.
  let mayBeUnfinished = text === '' || text.startsWith('{');
  for (const { raw } of read(path, 0)) {
    if (isRecord(raw)) return read;
    mayBeUnfinished &&= decode(raw).trim() === '';
  }
  // A file with only CR line ends reads as one unfinished line, and its first CR may come after the head.
  if (readBytes(path, 0, MAX_FIRST_LINE_BYTES).includes(CR_ALONE)) throw endsWithCr(path);
  if (mayBeUnfinished) return read;
  throw new Error(
    `${path} is not a Claude Code transcript: no line of it is a transcript record. ` +
      "Give a session's .jsonl file, stream-json output or claude-code-action's execution file.",
  );
}

function isRecord(raw: string): boolean {
  const record = raw.includes('"type"') ? parseLine(raw) : null;
  return record !== null && (RECORD_TYPE.test(asText(record.type)) || 'sessionId' in record || 'session_id' in record);
}
