import { type Fields, parseRecord } from './json';
import { isFollowedTool, type ToolCalls } from './tool-calls';

const QUOTE = 0x22;
const COLON = 0x3a;
const BACKSLASH = 0x5c;
const SPACE = 0x20;
const LOWER_T = 0x74;
/** Longer than any path or id. */
const LONG_STRING = 1024;
const SKIM_ABOVE_BYTES = 4096;
const ALWAYS_READ = ['user', 'queue-operation', 'queued_command'];

/**
 * The offset of each value of `key`, at any depth. Quotes inside a JSON string are escaped, so text that quotes a key
 * never matches. The search is for `needle`, a part of the quoted key chosen for its rare first letter, which is what
 * sets the speed of `indexOf`.
 */
function findKey(line: Buffer, key: string, needle: string): number[] {
  const found: number[] = [];
  const lead = key.indexOf(needle);
  for (let at = line.indexOf(needle, 0, 'latin1'); at !== -1; at = line.indexOf(needle, at + 1, 'latin1')) {
    let matched = 0;
    while (matched < key.length && line[at - lead + matched] === key.charCodeAt(matched)) matched++;
    if (matched < key.length) continue;
    const colon = skipSpace(line, at - lead + key.length);
    if (line[colon] === COLON) found.push(skipSpace(line, colon + 1));
  }
  return found;
}

function skipSpace(line: Buffer, from: number): number {
  let at = from;
  while ((line[at] ?? Infinity) <= SPACE) at++;
  return at;
}

function valuesOf(line: Buffer, key: string, needle: string): string[] {
  return findKey(line, key, needle).map((at) =>
    line[at] === QUOTE ? line.toString('latin1', at + 1, line.indexOf(QUOTE, at + 1)) : '',
  );
}

/** Parses a line with its long strings emptied, which spares decoding file contents and command output. */
function skim(line: Buffer): Fields | null {
  if (line.length <= SKIM_ABOVE_BYTES) return parseRecord(line.toString());
  const text = line.toString('latin1');
  let json = '';
  let kept = 0;
  for (let open = text.indexOf('"'); open !== -1;) {
    const close = closingQuote(text, open);
    if (close === -1) return null;
    if (close - open > LONG_STRING) {
      json += line.toString('utf8', kept, open + 1);
      kept = close;
    }
    open = text.indexOf('"', close + 1);
  }
  return parseRecord(json + line.toString('utf8', kept));
}

function closingQuote(text: string, open: number): number {
  for (let at = text.indexOf('"', open + 1); at !== -1; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text.charCodeAt(at - 1 - backslashes) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return -1;
}

function parseResult(line: Buffer, calls: ToolCalls): Fields | null {
  const needs = valuesOf(line, '"tool_use_id"', '_id"').map((id) => calls.needs(id));
  const inFull =
    needs.includes('content') ||
    findKey(line, '"is_error"', '_error"').some((at) => line[at] === LOWER_T) ||
    findKey(line, '"text"', 'xt"').length > 0;
  if (inFull) return parseRecord(line.toString());
  return needs.includes('outcome') ? skim(line) : null;
}

/** Parses a line only if its bytes show that it may hold an event. Assumes nothing about key order or spacing. */
export function parseIfRelevant(line: Buffer, calls: ToolCalls): Fields | null {
  const types = valuesOf(line, '"type"', 'ype"');
  if (types.includes('tool_result')) return parseResult(line, calls);
  return mayHoldEvent(line, types) ? parseRecord(line.toString()) : null;
}

function mayHoldEvent(line: Buffer, types: string[]): boolean {
  if (types.includes('assistant')) {
    if (types.includes('text')) return true;
    if (types.includes('tool_use')) return valuesOf(line, '"name"', 'me"').some(isFollowedTool);
    return !types.includes('thinking');
  }
  if (types.includes('system')) return line.includes('"compact_boundary"');
  return types.some((type) => ALWAYS_READ.includes(type));
}
