import type { ToolCalls } from './tool-calls';

// Most of a transcript is tool output, thinking and bookkeeping, and searching a line costs far less than parsing it.
// Quotes inside a JSON string are escaped, so this matches only real keys, never text that quotes one.
const FIELD = /"(?:(type|name|tool_use_id)"\s*:\s*"([^"]*)"|is_error"\s*:\s*true|text"\s*:)/g;
const EVENT_TYPES = ['user', 'assistant', 'system', 'queue-operation', 'queued_command'];

/** The values of three keys, at any depth. `errorOrText` has an item for each error flag and each text. */
function fieldsIn(raw: string): Record<'type' | 'name' | 'tool_use_id' | 'errorOrText', string[]> {
  const fields: ReturnType<typeof fieldsIn> = { type: [], name: [], tool_use_id: [], errorOrText: [] };
  for (let match = FIELD.exec(raw); match; match = FIELD.exec(raw))
    fields[(match[1] ?? 'errorOrText') as keyof typeof fields].push(match[2] ?? '');
  return fields;
}

/** False if the line cannot hold an event, whatever its key order and spacing. */
export function mayHoldEvent(raw: string, calls: ToolCalls, skipSubagents = false): boolean {
  const { type: types, name: names, tool_use_id: resultIds, errorOrText } = fieldsIn(raw);
  if (skipSubagents && types.includes('agent_progress')) return false;
  // An error or a text block may hold the user's words, whatever the tool.
  if (types.includes('tool_result')) return errorOrText.length > 0 || resultIds.some((id) => !calls.skipSuccess(id));
  if (types.includes('text')) return true;
  if (types.includes('tool_use')) return names.some((name) => calls.follows(name));
  return !types.includes('thinking') && types.some((type) => EVENT_TYPES.includes(type));
}

/** Whether the line may have lost its start or its end, or have a second record written on to it, as after a crash. */
export function mayBeDamaged(raw: string): boolean {
  const isEnclosed = raw.startsWith('{') && raw.trimEnd().endsWith('}');
  // A record has one `parentUuid`. Finding it anywhere but at the start costs only a parse that was not needed.
  return !isEnclosed || !raw.includes('"type"') || raw.includes('Uuid"', '{"parentUuid'.length);
}
