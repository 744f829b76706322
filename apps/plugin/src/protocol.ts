import { isJson } from '@issueops/store';

/** What Claude Code sends a hook, as far as issueops reads it. */
export interface Payload {
  event: string;
  sessionId: string;
  cwd: string;
  transcript: string | null;
  /** Set inside a subagent. */
  agentId: string | null;
  source: string | null;
}

/** What a hook answers. */
export interface Reply {
  /** For the model. */
  context?: string | null;
  /** Printed as it is, for events that take no JSON. */
  text?: string;
}

export function parsePayload(input: string): Payload {
  const value: unknown = JSON.parse(input.replace(/^\uFEFF/, ''));
  const field = (name: string): string | null =>
    (isJson(value) && typeof value[name] === 'string' && value[name]) || null;
  const event = field('hook_event_name');
  const sessionId = field('session_id');
  if (!event || !sessionId)
    throw new Error('The hook was given no hook_event_name and session_id. Update Claude Code.');
  return {
    event,
    sessionId,
    cwd: field('cwd') ?? process.cwd(),
    transcript: field('transcript_path'),
    agentId: field('agent_id'),
    source: field('source'),
  };
}

export function formatReply(event: string, { context, text }: Reply, messages: string[]): string {
  if (text) return text;
  if (!context && !messages.length) return '';
  return JSON.stringify({
    ...(messages.length && { systemMessage: messages.map((message) => `issueops: ${message}`).join('\n') }),
    ...(context && { hookSpecificOutput: { hookEventName: event, additionalContext: context } }),
  });
}
