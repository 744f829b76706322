import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import type { Block, MessagesBody } from './model-turns';

export interface ModelRoute {
  method: string;
  /** Its groups become `params`. */
  path: RegExp;
  handle(request: { body: string; params: string[] }, response: ServerResponse): void | Promise<void>;
}

const SIGNATURE = 'c2NyaXB0ZWQ=';
const newId = (prefix: string): string => `${prefix}_${randomUUID().replaceAll('-', '')}`;

export function sendJson(response: ServerResponse, status: number, value: unknown): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(value));
}

export function sendError(response: ServerResponse, status: number, type: string, message: string): void {
  sendJson(response, status, { type: 'error', error: { type, message } });
}

export function messageOf(
  body: MessagesBody,
  blocks: Block[],
  inputTokens: number,
  stopReason?: string,
): Record<string, unknown> {
  return {
    id: newId('msg'),
    type: 'message',
    role: 'assistant',
    model: body.model,
    content: blocks.map((block) => encode(block).whole),
    stop_reason: stopReason ?? (blocks.some(({ type }) => type === 'tool_use') ? 'tool_use' : 'end_turn'),
    stop_sequence: null,
    usage: { input_tokens: inputTokens, output_tokens: 40 },
  };
}

/** Answers as the Messages API does: in one piece, or as server-sent events if the request asked for a stream. */
export function sendMessage(
  response: ServerResponse,
  body: MessagesBody,
  blocks: Block[],
  inputTokens: number,
  stopReason?: string,
): void {
  const message = messageOf(body, blocks, inputTokens, stopReason);
  if (!body.stream) return sendJson(response, 200, message);

  const { stop_reason, usage } = message;
  response.writeHead(200, { 'content-type': 'text/event-stream', 'request-id': newId('req') });
  const send = (type: string, data: object = {}) =>
    response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
  send('message_start', { message: { ...message, content: [], stop_reason: null } });
  blocks.map(encode).forEach(({ whole, blank, deltas }, index) => {
    send('content_block_start', { index, content_block: { ...whole, ...blank } });
    for (const delta of deltas) send('content_block_delta', { index, delta });
    send('content_block_stop', { index });
  });
  send('message_delta', { delta: { stop_reason, stop_sequence: null }, usage });
  send('message_stop');
  response.end();
}

/** A stream opens each block with its `blank` fields empty, then fills them by `deltas`. */
function encode(block: Block): { whole: object; blank: object; deltas: object[] } {
  switch (block.type) {
    case 'text':
      return { whole: block, blank: { text: '' }, deltas: [{ type: 'text_delta', text: block.text }] };
    case 'tool_use':
      return {
        whole: { id: newId('toolu'), ...block },
        blank: { input: {} },
        deltas: [{ type: 'input_json_delta', partial_json: JSON.stringify(block.input) }],
      };
    case 'thinking':
      return {
        whole: { ...block, signature: SIGNATURE },
        blank: { thinking: '', signature: '' },
        deltas: [
          { type: 'thinking_delta', thinking: block.thinking },
          { type: 'signature_delta', signature: SIGNATURE },
        ],
      };
  }
}
