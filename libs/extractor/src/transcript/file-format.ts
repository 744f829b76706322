import { basename } from 'node:path';
import { readArrayElements } from './array-elements';
import { asObject, asText } from './json';
import { decode, type Line, parseLine, readBytes, readLines } from './lines';
import { otherAgentIn } from './other-agents';

export type LineReader = (path: string, from: number) => Generator<Line, void>;

/** A session that has just started holds only records such as these. */
const BOOKKEEPING =
  /^(?:system|result|attachment|progress|queue-operation|(?:permission-)?mode|last-prompt|(?:ai|custom)-title|agent-\w+|api-request[\w-]*|atis-latch|cost-state|worktree-state)$/;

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
    if (isRecord(raw, path)) return read;
    if (decode(raw).trim() === '') continue;
    mayBeUnfinished = false;
    // Some agents go on to write records that would pass for Claude Code's.
    if (otherAgentIn(text)) break;
  }
  // A file with only CR line ends reads as one unfinished line, and its first CR may come after the head.
  if (readBytes(path, 0, MAX_FIRST_LINE_BYTES).includes(CR_ALONE)) throw endsWithCr(path);
  const agent = otherAgentIn(text);
  if (mayBeUnfinished && !agent) return read;
  const cause = agent
    ? `it looks like one from ${agent}, whose format issueops cannot read`
    : "no line of it is one of Claude Code's records";
  throw new Error(
    `${path} is not a Claude Code transcript: ${cause}. ` +
      "Give a Claude Code session's .jsonl file, its stream-json output or claude-code-action's execution file.",
  );
}

/** Other tools also write `"type": "user"` and session ids, so neither is enough by itself. */
function isRecord(raw: string, path: string): boolean {
  const record = raw.includes('"type"') ? parseLine(raw) : null;
  if (!record) return false;
  const type = asText(record.type);
  if (type === 'user' || type === 'assistant') return 'content' in asObject(record.message);
  if (type === 'summary') return 'leafUuid' in record;
  if (type.startsWith('file-history-')) return true;
  if (BOOKKEEPING.test(type)) return 'sessionId' in record || 'session_id' in record;
  // A newer client may write a type that is not listed, but it still names the file after the session.
  return basename(path) === `${asText(record.sessionId)}.jsonl`;
}
