import { type Fields, parseRecord } from './json';
import { placeOf } from './place';
import { BACKGROUND_LEAD, isFollowedTool, type ToolCalls } from './tool-calls';

/** Null where a line holds no event; undefined where the general path must decide. */
type Verdict = Fields | null | undefined;

const HEAD_BYTES = 768;
const STAMP_BYTES = 112;

// Quotes inside a JSON string are escaped, so none of these can match in text.
const BOOKKEEPING = /^\{"type":"(?:file-history-|api-request)/;
const PROGRESS = /"data":\{"type":"(?:hook|bash|mcp)_progress"/y;
const ATTACHMENT = /"attachment":\{"type":"(?!queued_command)\w+"/y;
const RESULT = /"message":\{"role":"user","content":\[\{"tool_use_id":"([\w-]+)","type":"tool_result","content":"/y;
const BLOCK = /"content":\[\{"type":"(?:thinking"|(text)"|tool_use","id":"([\w-]+)","name":"([\w-]+)","input":)/y;
const PLAIN_PATH = /\{(?:"replace_all":\w+,)?"file_path":"([ !#-[\]-~]*)"/y;
const STAMP = /^(?:"|,"is_error":false)\}\]\},"uuid":"([\w-]+)","timestamp":"([\w:.+-]*)"/;
const PROSE_STAMP = /^"type":"assistant","uuid":"([\w-]+)","timestamp":"([\w:.+-]*)"/;
const PLAIN_END = /^"interrupted":false(?:,"(?:isImage|noOutputExpected)":\w+)*\}/;

const BLOCK_END = Buffer.from('}]');
const NEXT_BLOCK = Buffer.from('},{"');
const MESSAGE_END = Buffer.from('}]},"uu');
const INTERRUPTED = Buffer.from('"interrupted":');
const ASSISTANT_END = Buffer.from('"type":"assistant"');
const API_ERROR = Buffer.from('"isApiErrorMessage":true');
const NO_ERROR = ',"is_error":false';
const QUOTE = 0x22;

function matchAt(sticky: RegExp, text: string, at: number): RegExpExecArray | null {
  sticky.lastIndex = at;
  return sticky.exec(text);
}

/**
 * Reads a line in the client's own layout by its ends, without making a string of its bulk. What it returns holds only
 * the fields that events are made from.
 */
export function parseUsualLayout(line: Buffer, calls: ToolCalls): Verdict {
  const head = line.toString('latin1', 0, HEAD_BYTES);
  if (!head.startsWith('{"parentUuid":')) return BOOKKEEPING.test(head) ? null : undefined;
  const brace = head.indexOf('":{');
  if (brace === -1) return undefined;
  // The first key that holds an object says what the line is.
  const key = head.lastIndexOf('"', brace - 1);
  if (!head.startsWith('"message"', key))
    return matchAt(PROGRESS, head, key) || matchAt(ATTACHMENT, head, key) ? null : undefined;
  const result = matchAt(RESULT, head, key);
  return result ? parseResult(line, head, result, calls) : parseBlock(line, head, key);
}

function parseBlock(line: Buffer, head: string, key: number): Verdict {
  const list = head.indexOf('"content":', key);
  const block = list === -1 ? null : matchAt(BLOCK, head, list);
  if (!block) return undefined;
  const [{ length }, text, id, name = ''] = block;
  const input = list + length;
  if (line.includes(NEXT_BLOCK, input)) return undefined;
  if (text) return parseProse(line, head, key, head.indexOf('{', list));
  if (!isFollowedTool(name)) return null;
  const path = matchAt(PLAIN_PATH, head, input)?.[1];
  const given = path === undefined ? objectAt(line, input, 0) : { file_path: path };
  return given
    ? recordOf('assistant', { type: 'tool_use', id, name, input: given }, line, head.slice(0, key))
    : undefined;
}

function parseProse(line: Buffer, head: string, key: number, start: number): Verdict {
  // The client's own notices name a made-up model, and have fields that the general path looks at.
  const block = head.includes('"model":"claude', key) ? objectAt(line, start, 1) : null;
  const at = line.lastIndexOf(ASSISTANT_END);
  const stamp = block && at !== -1 && PROSE_STAMP.exec(line.toString('latin1', at, at + STAMP_BYTES));
  if (!block || !stamp || line.includes(API_ERROR, at)) return undefined;
  return recordOf('assistant', block, line, head.slice(0, key), stamp);
}

/** The object from `start` to the last block's brace, which is its `own` or not. Null if the block ends elsewhere. */
function objectAt(line: Buffer, start: number, own: 0 | 1): Fields | null {
  return parseRecord(line.toString('utf8', start, line.indexOf(BLOCK_END, start) + own));
}

function parseResult(line: Buffer, head: string, result: RegExpExecArray, calls: ToolCalls): Verdict {
  const [{ length }, id = ''] = result;
  const need = calls.needs(id);
  if (need === 'content') return parseRecord(line.toString());
  const text = result.index + length;
  const end = line.indexOf(MESSAGE_END, text);
  // An error or a second block may hold the user's words.
  if (end === -1 || line.subarray(text, end).includes(NEXT_BLOCK)) return undefined;
  const endsInText = line[end - 1] === QUOTE;
  if (endsInText && need === 'nothing') return null;
  const stamp = STAMP.exec(line.toString('latin1', end - (endsInText ? 1 : NO_ERROR.length), end + STAMP_BYTES));
  if (!stamp) return undefined;
  if (need === 'nothing') return null;
  if (need === 'outcome' && !endedPlainly(line, head, text)) return undefined;
  return recordOf('user', { type: 'tool_result', tool_use_id: id }, line, head.slice(0, result.index), stamp);
}

/** Whether a command was neither interrupted nor sent to the background, and reports no commit. */
function endedPlainly(line: Buffer, head: string, text: number): boolean {
  if (text + BACKGROUND_LEAD.length > head.length || head.startsWith(BACKGROUND_LEAD, text)) return false;
  const at = line.lastIndexOf(INTERRUPTED);
  return at !== -1 && PLAIN_END.test(line.toString('latin1', at, at + STAMP_BYTES));
}

function recordOf(type: string, block: Fields, line: Buffer, lead: string, stamp?: RegExpExecArray): Verdict {
  const place = placeOf(line, lead);
  if (!place) return undefined;
  return {
    type,
    message: { content: [block] },
    uuid: stamp?.[1],
    timestamp: stamp?.[2],
    isSidechain: lead.includes('"isSidechain":true'),
    sessionId: place.sessionId,
    cwd: place.cwd,
    gitBranch: place.gitBranch,
  };
}
