import type { ServerResponse } from 'node:http';
import { tool, type Block, type MessagesBody, type ModelRequest } from './model-turns';
import { sendError, sendMessage } from './model-wire';

/** What a request for structured output gets. In a batch a `status` is an errored result. */
export type StructuredReply =
  | { value: unknown }
  | { text: string; stopReason?: string }
  | { status: number; retryAfter?: number }
  | { unprocessed: 'expired' | 'canceled' };

export type Answerer = (request: ModelRequest) => StructuredReply | Promise<StructuredReply>;

const OUTPUT_TOOL = 'StructuredOutput';
const usesTool = ({ tools }: MessagesBody): boolean => tools?.some(({ name }) => name === OUTPUT_TOOL) ?? false;

export function wantsStructure(body: MessagesBody): boolean {
  return body.output_config?.format !== undefined || usesTool(body);
}

/** The API gives a value as JSON text, and `claude -p` takes it through a tool. */
export function blockOf(body: MessagesBody, reply: { value: unknown } | { text: string }): Block {
  if ('text' in reply) return { type: 'text', text: reply.text };
  if (usesTool(body)) return tool(OUTPUT_TOOL, reply.value as Record<string, unknown>);
  return { type: 'text', text: JSON.stringify(reply.value) };
}

export function sendStructured(response: ServerResponse, body: MessagesBody, reply: StructuredReply): void {
  if ('unprocessed' in reply) throw new Error(`Only a request in a batch can be ${reply.unprocessed}.`);
  if ('status' in reply) {
    if (reply.retryAfter !== undefined) response.setHeader('retry-after', reply.retryAfter);
    return sendFault(response, reply.status);
  }
  sendMessage(response, body, [blockOf(body, reply)], 1200, 'text' in reply ? reply.stopReason : undefined);
}

export function sendFault(response: ServerResponse, status: number): void {
  const types: Record<number, string> = {
    400: 'invalid_request_error',
    401: 'authentication_error',
    404: 'not_found_error',
    429: 'rate_limit_error',
    529: 'overloaded_error',
  };
  sendError(response, status, types[status] ?? 'api_error', `Scripted ${status}`);
}
