import { asObject, asObjects, asText, type Fields } from './json';
import { decode, parseLine } from './lines';
import { isMachineMade, typedWords } from './speech';

/** A record's place in the conversation's chain of parents. */
export interface Link {
  /**
   * `prompt` and `queued` are the messages that a user can rewind to. `work` belongs to the turn in progress whatever
   * its parent is, since parallel calls and progress records branch freely. `aside` may stand between two turns.
   */
  role: 'prompt' | 'queued' | 'work' | 'aside';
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

/** Whether a line's role is `work`, as that of nearly every line is. */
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
  if (record.type !== 'user') return 'aside';
  const { content } = asObject(record.message);
  if (asObjects(content).some(({ type }) => type === 'tool_result')) return 'work';
  const words = isMachineMade(record) ? '' : typedWords(content);
  // What follows /clear may hang from the record before it.
  return words === '' || words.includes('<command-name>/clear<') ? 'aside' : 'prompt';
}
