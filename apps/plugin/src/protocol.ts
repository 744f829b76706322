import { isObject } from '@issueops/records';

/** What Claude Code sends a hook, as far as issueops reads it. */
export interface Payload {
  event: string;
  sessionId: string;
  cwd: string;
  transcript: string | null;
  /** Set inside a subagent. */
  agentId: string | null;
  source: string | null;
  tool: string | null;
  /** What the Bash tool is to run. */
  command: string | null;
  /** The file that a tool read or wrote. */
  file: string | null;
  /** The output of a command that failed by itself, and was not interrupted. */
  error: string | null;
  prompt: string | null;
}

/** What a hook answers. */
export interface Reply {
  /** For the model. */
  context?: string | null;
  /** Makes the client ask the user before the tool runs, and gives this as the reason. */
  question?: string | null;
  /** For the user, ahead of any problems. */
  announcement?: string | null;
  /** Printed as it is, for events that take no JSON. */
  text?: string;
}

export function parsePayload(input: string): Payload {
  const value: unknown = JSON.parse(input.trim());
  const field = (name: string, of: unknown = value): string | null =>
    (isObject(of) && typeof of[name] === 'string' && of[name]) || null;
  const toolInput = isObject(value) && value.tool_input;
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
    tool: field('tool_name'),
    command: field('command', toolInput),
    file: field('file_path', toolInput) ?? field('notebook_path', toolInput),
    error: isObject(value) && value.is_interrupt ? null : field('error'),
    prompt: field('prompt'),
  };
}

export function formatReply(event: string, reply: Reply, problems: string[]): string {
  const { context, question, text, announcement } = reply;
  if (text) return text;
  const messages = announcement ? [announcement, ...problems] : problems;
  if (!context && !messages.length) return '';
  // Never `allow`, which would skip the user's own prompt, and never `deny`, which would leave them no say.
  const asking = question && { permissionDecision: 'ask', permissionDecisionReason: question };
  return JSON.stringify({
    ...(messages.length && { systemMessage: messages.map((message) => `issueops: ${message}`).join('\n') }),
    ...(context && { hookSpecificOutput: { hookEventName: event, additionalContext: context, ...asking } }),
  });
}
