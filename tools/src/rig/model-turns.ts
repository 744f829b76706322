export type Block =
  | { type: 'text'; text: string }
  | { type: 'thinking'; thinking: string }
  | { type: 'tool_use'; name: string; input: Record<string, unknown> };

export interface MessagesBody {
  model: string;
  system?: unknown;
  messages: { role: string; content: unknown }[];
  tools?: { name: string }[];
  stream?: boolean;
  output_config?: { format?: unknown };
}

export interface ModelRequest {
  /** Only `main` and `subagent` requests use up scripted turns. */
  kind: 'main' | 'subagent' | 'compact' | 'side';
  body: MessagesBody;
  /** Everything that the model is shown. Hook context moves between roles, so assert on this. */
  text: string;
  /** The newest tool result; empty if there is none. */
  toolResult: string;
}

type Content = string | Block | (string | Block)[];
/** After one finished turn, `inputTokens: 990_000` on a tool call makes the client compact in mid-turn. */
export type Reply = Content | { content: Content; inputTokens?: number; delayMs?: number };
export type Turn = Reply | ((request: ModelRequest) => Reply | Promise<Reply>);

export const thinking = (text: string): Block => ({ type: 'thinking', thinking: text });
export const tool = (name: string, input: Record<string, unknown>): Block => ({ type: 'tool_use', name, input });
export const bash = (command: string): Block => tool('Bash', { command, description: 'Run a command' });
export const powershell = (command: string): Block => tool('PowerShell', { command, description: 'Run a command' });

export function readRequest(body: MessagesBody): ModelRequest {
  const blocks = body.messages.flatMap(({ content }) =>
    Array.isArray(content) ? (content as { type: string }[]) : [],
  );
  const toolResult = textOf(blocks.findLast(({ type }) => type === 'tool_result'));
  return { kind: kindOf(body), body, text: textOf([body.system, body.messages]), toolResult };
}

export function readReply(reply: Reply): { blocks: Block[]; inputTokens: number; delayMs: number } {
  const full = typeof reply === 'object' && 'content' in reply ? reply : { content: reply };
  const blocks = [full.content]
    .flat()
    .map((part): Block => (typeof part === 'string' ? { type: 'text', text: part } : part));
  return { blocks, inputTokens: full.inputTokens ?? 1200, delayMs: full.delayMs ?? 0 };
}

function kindOf(body: MessagesBody): ModelRequest['kind'] {
  const tail = textOf(body.messages.slice(-2));
  if (/create a detailed summary of the (conversation|RECENT portion)/i.test(tail)) return 'compact';
  if (!body.tools?.length || tail.includes('[SUGGESTION MODE')) return 'side';
  return textOf(body.system).includes('cc_is_subagent=true') ? 'subagent' : 'main';
}

function textOf(value: unknown): string {
  if (typeof value === 'string') return value;
  if (Array.isArray(value)) return value.map(textOf).join('\n');
  if (typeof value !== 'object' || value === null) return '';
  const { text, content } = value as { text?: unknown; content?: unknown };
  return textOf(text ?? content);
}
