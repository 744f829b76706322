import { createHash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { gzipSync } from 'node:zlib';
import type { Reply } from './exchange';
import type { Delivery } from './faults';

/** Adds an ETag to a successful read. It covers the body alone, so a 304 says nothing about the Link header. */
export function conditional(request: IncomingMessage, reply: Reply): Reply {
  if (request.method !== 'GET' || reply.status !== 200) return reply;
  const etag = `W/"${createHash('sha256').update(JSON.stringify(reply.body)).digest('hex')}"`;
  if (request.headers['if-none-match'] === etag) return { status: 304, headers: { etag } };
  return { ...reply, headers: { ...reply.headers, etag } };
}

export function deliver(response: ServerResponse, delivery: Delivery): void {
  if (delivery === 'stall') return;
  if (delivery === 'reset') return void response.socket?.resetAndDestroy();
  const { reply, half } = delivery;
  if (reply.body === undefined) {
    if (half === 'cut') response.destroy();
    if (!half) response.writeHead(reply.status, reply.headers).end();
    return;
  }

  const text = typeof reply.body === 'string' ? reply.body : JSON.stringify(reply.body);
  const gzip = text.length > 1024 && response.req.headers['accept-encoding']?.includes('gzip');
  const bytes = gzip ? gzipSync(text) : Buffer.from(text);
  response.writeHead(reply.status, {
    'content-type': `${typeof reply.body === 'string' ? 'text/html' : 'application/json'}; charset=utf-8`,
    'content-length': bytes.length,
    ...(gzip ? { 'content-encoding': 'gzip' } : {}),
    ...reply.headers,
  });
  if (!half) return void response.end(bytes);
  response.write(bytes.subarray(0, bytes.length >> 1), () => {
    if (half === 'cut') response.destroy();
  });
}
