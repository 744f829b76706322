import { type Fields, parseRecord } from './json';
import type { Line } from './lines';
import type { ToolCalls } from './tool-calls';
import { UNREADABLE } from './unreadable';

const BACKSLASH = 0x5c;
/** Longer than any path or id. */
const LONG_STRING = 1024;
const SKIM_ABOVE_BYTES = 4096;
const ALWAYS_READ = ['user', 'queue-operation', 'queued_command'];

// Quotes inside a JSON string are escaped, so text that quotes a key matches none of these.
const TYPE = /"type"\s*:\s*"([\w-]+)"/g;
const NAME = /"name"\s*:\s*"([\w-]+)"/g;
const RESULT_ID = /(?<="tool)_use_id"\s*:\s*"([^"]*)"/y;
const IS_ERROR = /(?<="is)_error"\s*:\s*true/y;
const TEXT_KEY = /(?<="te)xt"\s*:/y;

const parseWhole = (line: Line): Fields => parseRecord(line.decode()) ?? UNREADABLE;

function valuesOf(text: string, pattern: RegExp): (string | undefined)[] {
  const values = [];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) values.push(match[1]);
  return values;
}

/** Tool output is full of quotes, so jumping between a rare letter's places is far faster than a search by pattern. */
function matchesFrom(text: string, rareStart: string, sticky: RegExp): RegExpExecArray[] {
  const matches = [];
  for (let at = text.indexOf(rareStart); at !== -1; at = text.indexOf(rareStart, at + 1)) {
    sticky.lastIndex = at;
    const match = sticky.exec(text);
    if (match) matches.push(match);
  }
  return matches;
}

/** Parses a line with its long strings emptied, which spares decoding file contents and command output. */
function skim(line: Line, text: string): Fields {
  if (text.length <= SKIM_ABOVE_BYTES) return parseWhole(line);
  let json = '';
  let kept = 0;
  for (let open = text.indexOf('"'); open !== -1;) {
    const close = closingQuote(text, open);
    if (close === -1) return UNREADABLE;
    if (close - open > LONG_STRING) {
      json += line.decode(kept, open + 1);
      kept = close;
    }
    open = text.indexOf('"', close + 1);
  }
  return parseRecord(json + line.decode(kept)) ?? UNREADABLE;
}

function closingQuote(text: string, open: number): number {
  for (let at = text.indexOf('"', open + 1); at !== -1; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text.charCodeAt(at - 1 - backslashes) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return -1;
}

function parseResult(line: Line, text: string, calls: ToolCalls): Fields | null {
  const ids = matchesFrom(text, '_use_', RESULT_ID).map(([, id = '']) => id);
  const needs = ids.map((id) => calls.needs(id));
  // An error or a text block may hold the user's words, whatever the tool.
  const inFull =
    needs.includes('content') ||
    matchesFrom(text, '_error"', IS_ERROR).length > 0 ||
    matchesFrom(text, 'xt"', TEXT_KEY).length > 0;
  if (inFull) return parseWhole(line);
  if (needs.some((need) => need !== 'nothing')) return skim(line, text);
  for (const id of ids) calls.drop(id);
  return null;
}

/** Parses a line only if its bytes show that it may hold an event. Assumes nothing about key order or spacing. */
export function parseIfRelevant(line: Line, calls: ToolCalls): Fields | null {
  const text = line.raw;
  const types: string[] = [];
  TYPE.lastIndex = 0;
  for (let match = TYPE.exec(text); match; match = TYPE.exec(text)) {
    if (match[1] === 'tool_result') return parseResult(line, text, calls);
    types.push(match[1] ?? '');
  }
  // Every record has a type.
  if (types.length === 0) return line.decode().trim() === '' ? null : parseWhole(line);
  return mayHoldEvent(text, types, calls) ? parseWhole(line) : null;
}

function mayHoldEvent(text: string, types: string[], calls: ToolCalls): boolean {
  if (types.includes('assistant')) {
    if (types.includes('text')) return true;
    if (types.includes('tool_use')) return valuesOf(text, NAME).some((name = '') => calls.follows(name));
    return !types.includes('thinking');
  }
  return types.some(
    (type) => ALWAYS_READ.includes(type) || (type === 'system' && /"(?:compact_boundary|init)"/.test(text)),
  );
}
