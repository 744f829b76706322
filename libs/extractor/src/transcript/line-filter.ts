import type { ToolCalls } from './tool-calls';

// Most of a transcript is tool output, thinking and bookkeeping, and searching a line costs far less than parsing it.
// Quotes inside a JSON string are escaped, so these patterns match only real keys, never text that quotes one.
const RESULT_ID = /"tool_use_id"\s*:\s*"([^"]*)"/g;
const TOOL_NAME = /"name"\s*:\s*"([^"]*)"/g;
const ERROR_OR_TEXT = /"is_error"\s*:\s*true|"text"\s*:/;
const TYPE = /"type"\s*:\s*"([\w-]+)"/g;
const EVENT_TYPES = ['user', 'assistant', 'system', 'queue-operation', 'queued_command'];

function valuesOf(raw: string, pattern: RegExp): string[] {
  const values = [];
  for (let match = pattern.exec(raw); match; match = pattern.exec(raw)) values.push(match[1] ?? '');
  return values;
}

/** False if the line cannot hold an event, whatever its key order and spacing. */
export function mayHoldEvent(raw: string, calls: ToolCalls, skipSubagents = false): boolean {
  const types = valuesOf(raw, TYPE);
  if (skipSubagents && types.includes('agent_progress')) return false;
  // An error or a text block may hold the user's words, whatever the tool.
  if (types.includes('tool_result'))
    return ERROR_OR_TEXT.test(raw) || valuesOf(raw, RESULT_ID).some((id) => !calls.skipSuccess(id));
  if (types.includes('text')) return true;
  if (types.includes('tool_use')) return valuesOf(raw, TOOL_NAME).some((name) => calls.follows(name));
  return !types.includes('thinking') && types.some((type) => EVENT_TYPES.includes(type));
}

/** Whether the line may have lost its start or its end, or have a second record written on to it, as after a crash. */
export function mayBeDamaged(raw: string): boolean {
  const isEnclosed = raw.startsWith('{') && raw.trimEnd().endsWith('}');
  // A record has one `parentUuid`. Finding it anywhere but at the start costs only a parse that was not needed.
  return !isEnclosed || !raw.includes('"type"') || raw.includes('Uuid"', '{"parentUuid'.length);
}
