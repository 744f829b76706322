import { asObject, asObjects, asText, type Fields, parseRecord } from './json';
import type { Line } from './lines';
import { isMachineMade, typedWords } from './speech';

/** A record's place in the conversation's chain of parents. */
export interface Link {
  /**
   * `prompt` and `queued` are the messages that a user can rewind to. `work` belongs to the turn in progress whatever
   * its parent is, since parallel calls and progress records branch freely. `aside` may stand between two turns.
   */
  role: 'prompt' | 'queued' | 'work' | 'aside';
  /** The line as Latin-1. It keeps its whole chunk alive. */
  raw: string;
  /** Parsed only where the line's first bytes do not tell its role. */
  record?: Fields;
}

const HEAD_BYTES = 768;
const LEAD = '{"parentUuid":';
const BOOKKEEPING = /^\{"type":"(?:file-history-|api-request)/;
// Quotes inside a JSON string are escaped, so none of these can match in text.
const WORK =
  /\{(?:"role":"(?:assistant"|user","content":\[\{"(?:tool_use_id"|type":"tool_result"))|"model":|"id":"msg_|(?<="data":\{))/y;
const ATTACHMENT = /(?<="attachment":)\{"type":"(?!queued_command)/y;
const PARENT = /"parentUuid"\s*:\s*"([^"]+)"/;
const UUID = /"uuid"\s*:\s*"([^"]+)"/g;

/** Null for bookkeeping, for a subagent's record, and in formats that have no parents. */
export function linkOf(line: Line): Link | null {
  const { raw } = line;
  const head = raw.slice(0, HEAD_BYTES);
  if (head.startsWith(LEAD)) {
    // The first key that holds an object says what the line is.
    const brace = (WORK.lastIndex = ATTACHMENT.lastIndex = head.indexOf('{', 1));
    const role = brace === -1 ? null : WORK.test(head) ? 'work' : ATTACHMENT.test(head) ? 'aside' : null;
    if (role) return head.includes('"isSidechain":true') ? null : { role, raw };
  } else if (BOOKKEEPING.test(head) || !raw.includes('"parentUuid"')) return null;
  const record = parseRecord(line.decode());
  return record && 'parentUuid' in record && record.isSidechain !== true ? { role: roleOf(record), raw, record } : null;
}

function roleOf(record: Fields): Link['role'] {
  if (record.type === 'assistant' || record.type === 'progress') return 'work';
  if (asObject(record.attachment).type === 'queued_command') return 'queued';
  if (record.type !== 'user') return 'aside';
  const { content } = asObject(record.message);
  if (asObjects(content).some(({ type }) => type === 'tool_result')) return 'work';
  const words = isMachineMade(record) ? '' : typedWords(content);
  // What follows /clear may hang from the record before it.
  return words === '' || words.includes('<command-name>/clear<') ? 'aside' : 'prompt';
}

export const parentOf = ({ raw, record }: Link): string | null =>
  (record ? asText(record.parentUuid) : PARENT.exec(raw.slice(0, HEAD_BYTES))?.[1]) || null;

/** The record's own uuid, and in a line that was not parsed those of any records nested in it. */
export function uuidsOf({ raw, record }: Link): string[] {
  if (record) return typeof record.uuid === 'string' ? [record.uuid] : [];
  // Copies, since a slice would keep its chunk alive.
  return Array.from(raw.matchAll(UUID), ([, uuid = '']) => Buffer.from(uuid, 'latin1').toString());
}
