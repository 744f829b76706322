import type { Outcome } from './processes';

export const SESSION_ID = '5e551011-0000-4000-8000-000000000001';

const PROMPT = { prompt_id: '9a0b7c1d-0000-4000-8000-000000000001' };
const TURN = { ...PROMPT, permission_mode: 'default' };
const TOOL = { ...TURN, tool_name: 'Bash', tool_input: { command: 'true' }, tool_use_id: 'toolu_0001' };

/** What the client adds, for each event, to the fields that every payload has. */
export const EVENT_FIELDS = {
  SessionStart: { source: 'startup' },
  UserPromptSubmit: { ...TURN, prompt: 'Carry on.' },
  PreToolUse: TOOL,
  PostToolUse: { ...TOOL, tool_response: { stdout: '', stderr: '', interrupted: false } },
  PostToolUseFailure: { ...TOOL, error: 'Exit code 1', is_interrupt: false },
  PreCompact: { ...PROMPT, trigger: 'auto', custom_instructions: null },
  SubagentStart: { ...PROMPT, agent_id: 'a0000000000000001', agent_type: 'general-purpose' },
  Stop: { ...TURN, stop_hook_active: false, last_assistant_message: 'Done.' },
  SessionEnd: { ...PROMPT, reason: 'other' },
};

export type HookEvent = keyof typeof EVENT_FIELDS;

interface HookOutput {
  systemMessage?: string;
  hookSpecificOutput?: { hookEventName?: string; additionalContext?: string; [field: string]: unknown };
  [field: string]: unknown;
}

export interface HookResult extends Outcome {
  /** What the model is given; empty if nothing. */
  context: string;
  /** What the user is shown. */
  systemMessage: string | undefined;
  /** Undefined when the hook printed nothing, or plain text. */
  output: HookOutput | undefined;
}

export function readHookResult(outcome: Outcome): HookResult {
  const output = outcome.stdout.trimStart().startsWith('{') ? (JSON.parse(outcome.stdout) as HookOutput) : undefined;
  const context = output?.hookSpecificOutput?.additionalContext ?? '';
  return { ...outcome, output, context, systemMessage: output?.systemMessage };
}
