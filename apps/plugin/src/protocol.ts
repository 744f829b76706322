import type { Edit, ToolUse } from '@issueops/lookup';
import { isObject } from '@issueops/records';
import type { Dialect } from '@issueops/rules';

/** What Claude Code sends a hook, as far as issueops reads it. */
export interface Payload extends ToolUse {
  event: string;
  sessionId: string;
  cwd: string;
  transcript: string | null;
  /** Set inside a subagent. */
  agentId: string | null;
  source: string | null;
  tool: string | null;
  toolUseId: string | null;
  /** Whether the user stopped the tool while it ran. */
  interrupted: boolean;
  /** What the Bash or PowerShell tool is to run. */
  command: string | null;
  dialect: Dialect;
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

/** The client replaces a hook's text with a file's path above 10,000 characters. */
export const MAX_CHARS = 9900;

const textIn = (of: unknown, name: string): string | null =>
  (isObject(of) && typeof of[name] === 'string' && of[name]) || null;

/** As long as a forbidden text can be. */
const AROUND = 200;

/** Edit gives the text that it replaced. Write and NotebookEdit give a whole file or cell, and their result the old one. */
function editOf(input: unknown, response: unknown): Edit | null {
  const after = textIn(input, 'new_string') ?? textIn(input, 'content') ?? textIn(input, 'new_source');
  if (!after || textIn(input, 'edit_mode') === 'delete') return null;
  const [replaced, old] = [
    textIn(input, 'old_string'),
    textIn(response, 'originalFile') ?? textIn(response, 'old_source') ?? '',
  ];
  if (!replaced) return { before: old, after };
  // A forbidden text can begin or end just outside what was replaced.
  const at = old.indexOf(replaced);
  const end = at + replaced.length;
  const [left, right] = at < 0 ? ['', ''] : [old.slice(Math.max(0, at - AROUND), at), old.slice(end, end + AROUND)];
  return { before: left + replaced + right, after: left + after + right };
}

const READER =
  /^\s*(?:cd|cat|sed|head|tail|grep|rg|issueops|get-content|gc|select-string|sls|set-location|git (?:log|diff|show|grep|blame)|gh (?:issue|pr))\b/i;

/** Source code and history quote errors that have not happened. A log holds real ones. */
const onlyReads = (command: string): boolean =>
  !/\.(?:log|out|txt)\b|logs?[\\/]/.test(command) && command.split(/&&|;|\n/).every((step) => READER.test(step));

export function parsePayload(input: string): Payload {
  const value: unknown = JSON.parse(input.trim());
  const field = (name: string, of: unknown = value): string | null => textIn(of, name);
  const { tool_input: toolInput, tool_response: response, is_interrupt: isInterrupted } = isObject(value) ? value : {};
  const printed = [field('error'), field('stdout', response), field('stderr', response)].filter(Boolean).join('\n');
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
    toolUseId: field('tool_use_id'),
    interrupted: isInterrupted === true,
    command: field('command', toolInput),
    dialect: field('tool_name') === 'PowerShell' ? 'powershell' : 'bash',
    file: field('file_path', toolInput) ?? field('notebook_path', toolInput),
    edit: editOf(toolInput, response),
    output: printed && !isInterrupted && !onlyReads(field('command', toolInput) ?? '') ? printed : null,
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

const PUSH = /\bgit(?:\.exe)?['"]?(?:\s+-[Cc]\s+(?:"[^"]*"|'[^']*'|\S+)|\s+--[\w=-]+)*\s+push\b/i;
const NEW_PULL_REQUEST = /\bgh(?:\.exe)?['"]?(?:\s+(?:-R|--repo)[\s=]\S+)?\s+pr\s+(?:create|new)\b/i;

/** Whether a tool call pushed, or opened a pull request. A false positive costs only an early checkpoint. */
export const sharesWork = ({ event, tool, command }: Payload): boolean =>
  event === 'PostToolUse' &&
  (Boolean(tool?.endsWith('create_pull_request')) ||
    [PUSH, NEW_PULL_REQUEST].some((pattern) => command && pattern.test(command)));
