import { type Fields, parseRecord } from './json';
import type { Line } from './lines';
import { placeOf } from './place';
import { BACKGROUND_LEAD, type ToolCalls } from './tool-calls';

/** Null where a line holds no event; undefined where the general path must decide. */
type Verdict = Fields | null | undefined;

const HEAD_BYTES = 768;
const STAMP_BYTES = 112;

// Quotes inside a JSON string are escaped, so none of these can match in text.
const BOOKKEEPING = /^\{"type":"(?:file-history-|api-request)/;
const LEAD = /\{"parentUuid":/y;
const NO_EVENT =
  /(?<="data":)\{"type":"(?:hook|bash|mcp)_progress"|(?<="attachment":)\{"type":"(?!queued_command)\w+"/y;
const SUBAGENT = /(?<="type":"progress","data":)\{/y;
const MESSAGE = /(?<="message":)\{/y;
const RESULT = /"message":\{"role":"user","content":\[\{"tool_use_id":"([\w-]+)","type":"tool_result","content":"/y;
const BLOCK = /"content":\[\{"type":"(?:thinking"|(text)"|tool_use","id":"([\w-]+)","name":"([\w-]+)","input":)/y;
const PLAIN_INPUT =
  /\{(?:(?:"replace_all":\w+,)?"file_path":"([ !#-[\]-~]*)"|"command":"([ !#-[\]-~]*)"(?:,"description":"[^"\\]*")?\})/y;
const STAMP = /^\}\]\},"uuid":"([\w-]+)","timestamp":"([\w:.+-]*)"/;
const PROSE_STAMP = /^"type":"assistant","uuid":"([\w-]+)","timestamp":"([\w:.+-]*)"/;
const PLAIN_END = /^"interrupted":false(?:,"(?:isImage|noOutputExpected)":\w+)*\}/;

const BLOCK_END = '}]';
const NEXT_BLOCK = '},{"';
const MESSAGE_END = '}]},"uu';
const INTERRUPTED = '"interrupted":';
const ASSISTANT_END = '"type":"assistant"';
const API_ERROR = '"isApiErrorMessage":true';
const NO_ERROR = ',"is_error":false';
const [QUOTE, COMMA, BRACKET] = [0x22, 0x2c, 0x5d];

function matchAt(sticky: RegExp, text: string, at: number): RegExpExecArray | null {
  sticky.lastIndex = at;
  return sticky.exec(text);
}

/** Where a match at `at` ends, or -1. Makes no objects. */
function endOf(sticky: RegExp, text: string, at: number): number {
  sticky.lastIndex = at;
  return sticky.test(text) ? sticky.lastIndex : -1;
}

/**
 * Reads a line in the client's own layout by its ends, without decoding its bulk. What it returns holds only
 * the fields that events are made from.
 */
export function parseUsualLayout(line: Line, calls: ToolCalls, skipSubagents = false): Verdict {
  const head = line.raw.slice(0, HEAD_BYTES);
  if (endOf(LEAD, head, 0) === -1) return BOOKKEEPING.test(head) ? null : undefined;
  // The first key that holds an object says what the line is.
  const brace = head.indexOf('{', 1);
  if (brace === -1) return undefined;
  if (endOf(MESSAGE, head, brace) === -1) {
    if (skipSubagents && endOf(SUBAGENT, head, brace) !== -1) return null;
    return endOf(NO_EVENT, head, brace) === -1 ? undefined : null;
  }
  const key = brace - '"message":'.length;
  const result = matchAt(RESULT, head, key);
  return result ? parseResult(line, head, result, calls) : parseBlock(line, head, key, calls);
}

function parseBlock(line: Line, head: string, key: number, calls: ToolCalls): Verdict {
  const list = head.indexOf('"content":', key);
  const block = list === -1 ? null : matchAt(BLOCK, head, list);
  if (!block) return undefined;
  const input = list + block[0].length;
  if (line.raw.includes(NEXT_BLOCK, input)) return undefined;
  if (block[1]) return parseProse(line, head, key, head.indexOf('{', list));
  if (!calls.follows(block[3] ?? '')) return null;
  // An open call outlives its chunk, so its fields come from a copy.
  const call = line.decode(list, Math.max(input, endOf(PLAIN_INPUT, head, input)));
  const [, , id, name] = matchAt(BLOCK, call, 0) ?? [];
  const plain = matchAt(PLAIN_INPUT, call, input - list);
  const given = plain ? { file_path: plain[1], command: plain[2] } : objectAt(line, input, 0);
  return given
    ? recordOf('assistant', { type: 'tool_use', id, name, input: given }, line, head.slice(0, key))
    : undefined;
}

function parseProse(line: Line, head: string, key: number, start: number): Verdict {
  // The client's own notices name a made-up model, and have fields that the general path looks at.
  const block = head.includes('"model":"claude', key) ? objectAt(line, start, 1) : null;
  const at = line.raw.lastIndexOf(ASSISTANT_END);
  const stamp = block && at !== -1 && PROSE_STAMP.exec(line.decode(at, at + STAMP_BYTES));
  if (!block || !stamp || line.raw.includes(API_ERROR, at)) return undefined;
  return recordOf('assistant', block, line, head.slice(0, key), stamp);
}

/** The object from `start` to the last block's brace, which is its `own` or not. Null if the block ends elsewhere. */
function objectAt(line: Line, start: number, own: 0 | 1): Fields | null {
  return parseRecord(line.decode(start, line.raw.indexOf(BLOCK_END, start) + own));
}

function parseResult(line: Line, head: string, result: RegExpExecArray, calls: ToolCalls): Verdict {
  const id = result[1] ?? '';
  const need = calls.needs(id);
  if (need === 'content') return parseRecord(line.decode()) ?? undefined;
  const text = result.index + result[0].length;
  const end = endOfOnlyBlock(line.raw, text);
  // An error or a second block may hold the user's words.
  if (end === -1) return undefined;
  const endsInText = line.raw.charCodeAt(end - 1) === QUOTE;
  if (!endsInText && !line.raw.endsWith(NO_ERROR, end)) return undefined;
  if (need === 'nothing') {
    calls.drop(id);
    return null;
  }
  const stamp = STAMP.exec(line.decode(end, end + STAMP_BYTES));
  if (!stamp) return undefined;
  if (need === 'outcome' && !endedPlainly(line, head, text)) return undefined;
  return recordOf('user', { type: 'tool_result', tool_use_id: id }, line, head.slice(0, result.index), stamp);
}

/** Where the message ends, or -1 if a second block comes first. One pass, from brace to brace. */
function endOfOnlyBlock(raw: string, from: number): number {
  for (let at = raw.indexOf('}', from); at !== -1; at = raw.indexOf('}', at + 1)) {
    const next = raw.charCodeAt(at + 1);
    if (next === BRACKET && raw.startsWith(MESSAGE_END, at)) return at;
    if (next === COMMA && raw.startsWith(NEXT_BLOCK, at)) break;
  }
  return -1;
}

/** Whether a command was neither interrupted nor sent to the background, and reports no commit. */
function endedPlainly(line: Line, head: string, text: number): boolean {
  if (text + BACKGROUND_LEAD.length > head.length || head.startsWith(BACKGROUND_LEAD, text)) return false;
  const at = line.raw.lastIndexOf(INTERRUPTED);
  return at !== -1 && PLAIN_END.test(line.raw.slice(at, at + STAMP_BYTES));
}

function recordOf(type: string, block: Fields, line: Line, lead: string, stamp?: RegExpExecArray): Verdict {
  const place = placeOf(line.raw, lead);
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
