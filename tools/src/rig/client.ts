import { createInterface } from 'node:readline';
import type { Checkout, RunOptions, SpawnOptions } from './checkout';
import { CLAUDE_BINARY, PLUGIN_DIR } from './locations';
import type { Model } from './model';
import type { Outcome, Running } from './processes';

interface PluginChoice {
  /** The plugin in this workspace by default; null for none, as `claude plugin …` needs. */
  pluginDir?: string | null;
}

export interface PermissionRequest {
  tool_name: string;
  input: Record<string, unknown>;
  decision_reason?: string;
}

export type PermissionAnswer =
  { behavior: 'allow'; updatedInput?: Record<string, unknown> } | { behavior: 'deny'; message: string };

export interface SessionOptions extends SpawnOptions, PluginChoice {
  args?: string[];
  /** Answers permission prompts and AskUserQuestion. Without it, each is refused. */
  onPermission?(request: PermissionRequest): PermissionAnswer | Promise<PermissionAnswer>;
}

export interface ClientEvent {
  type: string;
  subtype?: string;
  session_id?: string;
  result?: string;
  [field: string]: unknown;
}

export interface Session {
  child: Running;
  events: ClientEvent[];
  /** Every prompt that a person would have been shown, AskUserQuestion included. */
  permissionRequests: PermissionRequest[];
  /** Sends a prompt or a slash command, and resolves with the turn's `result` event. */
  send(content: string): Promise<ClientEvent>;
  end(): Promise<Outcome>;
}

const STREAMING = ['-p', '--verbose', '--input-format', 'stream-json', '--output-format', 'stream-json'];

const pluginFlags = ({ pluginDir = PLUGIN_DIR }: PluginChoice): string[] =>
  pluginDir === null ? [] : ['--plugin-dir', pluginDir];

/** Runs the real client once, for example with `['-p', 'hi']`. */
export function runClaude(
  checkout: Checkout,
  model: Model,
  args: readonly string[],
  options: RunOptions & PluginChoice = {},
): Promise<Outcome> {
  const env = { ...model.env, ...options.env };
  return checkout.run(CLAUDE_BINARY, [...args, ...pluginFlags(options)], { ...options, env });
}

/** Opens a session of several turns in the real client. */
export function openSession(checkout: Checkout, model: Model, options: SessionOptions = {}): Session {
  const args = [...STREAMING, '--permission-prompt-tool', 'stdio', ...pluginFlags(options), ...(options.args ?? [])];
  const child = checkout.spawn(CLAUDE_BINARY, args, { cwd: options.cwd, env: { ...model.env, ...options.env } });
  const events: ClientEvent[] = [];
  const permissionRequests: PermissionRequest[] = [];
  const turns: { resolve(event: ClientEvent): void; reject(error: unknown): void }[] = [];
  const write = (value: object) => child.stdin.write(`${JSON.stringify(value)}\n`);

  async function receive(line: string): Promise<void> {
    const event = JSON.parse(line) as ClientEvent;
    events.push(event);
    if (event.type === 'result') turns.shift()?.resolve(event);
    const request = event.request as (PermissionRequest & { subtype: string }) | undefined;
    if (event.type !== 'control_request' || request?.subtype !== 'can_use_tool') return;
    permissionRequests.push(request);
    const answer = (await options.onPermission?.(request)) ?? { behavior: 'deny', message: 'Refused by the test.' };
    const response = answer.behavior === 'allow' ? { updatedInput: request.input, ...answer } : answer;
    write({ type: 'control_response', response: { subtype: 'success', request_id: event.request_id, response } });
  }
  createInterface({ input: child.stdout }).on('line', (line) => {
    receive(line).catch((error: unknown) => turns.shift()?.reject(error));
  });

  return {
    child,
    events,
    permissionRequests,
    send: (content) =>
      new Promise((resolve, reject) => {
        turns.push({ resolve, reject });
        child.outcome.then(({ code, stderr }) => reject(new Error(`claude exited with ${code}: ${stderr}`)), reject);
        write({ type: 'user', message: { role: 'user', content } });
      }),
    end() {
      child.stdin.end();
      return child.outcome;
    },
  };
}

/** The reply to an AskUserQuestion request: one option's label for each question, in order. */
export function answerQuestions(request: PermissionRequest, ...labels: string[]): PermissionAnswer {
  const questions = request.input.questions as { question: string }[];
  const answers = Object.fromEntries(questions.map(({ question }, index) => [question, labels[index]]));
  return { behavior: 'allow', updatedInput: { ...request.input, answers } };
}
