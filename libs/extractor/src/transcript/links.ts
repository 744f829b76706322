import { asObject, asText, blocksOf, type Fields } from './json';
import { decode, parseLine } from './lines';
import { isClientGenerated, typedText } from './message-text';

/** A record's place in the conversation's chain of parents. */
export interface Link {
  /**
   * `prompt` and `queued` are the messages that a user can rewind to. `work` belongs to the turn in progress whatever
   * its parent is, since parallel calls and progress records branch freely. `other` may come between two turns.
   */
  role: 'prompt' | 'queued' | 'work' | 'other';
  parent: string | null;
  /** Its own uuid and, for `work`, those of any records nested in it. */
  uuids: string[];
  /** Left out where the line did not have to be parsed. */
  record?: Fields;
}

const WORK = /"type"\s*:\s*"(?:assistant|progress|tool_result)"/;
const SUBAGENT = /"isSidechain"\s*:\s*true/;
const PARENT = /"parentUuid"\s*:\s*"([^"]+)"/;
const UUID = /"uuid"\s*:\s*"([^"]+)"/g;

/** Nearly every line has the role `work`, which shows without parsing it. */
export const isWork = (raw: string): boolean => WORK.test(raw);

/** Null for bookkeeping, for a subagent's record, and in formats that have no parents. */
export function linkOf(raw: string): Link | null {
  if (!raw.includes('"parentUuid"')) return null;
  if (isWork(raw) && !SUBAGENT.test(raw)) {
    // Decoding also copies each uuid. A substring would keep its whole chunk of the file in memory.
    const uuids = Array.from(raw.matchAll(UUID), ([, uuid = '']) => decode(uuid));
    return { role: 'work', parent: PARENT.exec(raw)?.[1] ?? null, uuids };
  }
  const record = parseLine(raw);
  if (!record || !('parentUuid' in record) || record.isSidechain === true) return null;
  const uuids = typeof record.uuid === 'string' ? [record.uuid] : [];
  return { role: roleOf(record), parent: asText(record.parentUuid) || null, uuids, record };
}

function roleOf(record: Fields): Link['role'] {
  if (record.type === 'assistant' || record.type === 'progress') return 'work';
  if (asObject(record.attachment).type === 'queued_command') return 'queued';
  if (record.type !== 'user') return 'other';
  if (blocksOf(record, 'tool_result').length > 0) return 'work';
  const words = isClientGenerated(record) ? '' : typedText(asObject(record.message).content);
  // The record after /clear may have the one before /clear as its parent, which is no rewind.
  return words === '' || words.includes('<command-name>/clear<') ? 'other' : 'prompt';
}
