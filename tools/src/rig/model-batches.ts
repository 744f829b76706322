import { blockOf, sendFault, type StructuredReply } from './model-answers';
import type { MessagesBody } from './model-turns';
import { messageOf, sendJson, type ModelRoute } from './model-wire';

export interface Batches {
  /** Oldest first. */
  submitted: { id: string; createdAt: string; results: { custom_id: string; result: { type: string } }[] }[];
  /** While true, every batch is still in progress. */
  held: boolean;
  /** The next submissions fail with these statuses; with `created`, the batch is still created. */
  faults: { status: number; created?: boolean }[];
}

/** The Message Batches API. Requests are answered on submission, and results come in reverse order. */
export function batchRoutes(batches: Batches, answer: (body: MessagesBody) => Promise<StructuredReply>): ModelRoute[] {
  type Batch = Batches['submitted'][number];
  const describe = ({ id, createdAt, results }: Batch, port: number | undefined) => {
    const count = (type: string) => (batches.held ? 0 : results.filter(({ result }) => result.type === type).length);
    const ended = Object.fromEntries(['succeeded', 'errored', 'canceled', 'expired'].map((t) => [t, count(t)]));
    return {
      id,
      type: 'message_batch',
      created_at: createdAt,
      processing_status: batches.held ? 'in_progress' : 'ended',
      request_counts: { processing: batches.held ? results.length : 0, ...ended },
      results_url: batches.held ? null : `http://127.0.0.1:${port}/v1/messages/batches/${id}/results`,
    };
  };

  return [
    {
      method: 'POST',
      path: /^\/v1\/messages\/batches$/,
      async handle({ body }, response) {
        const { requests } = JSON.parse(body) as { requests: { custom_id: string; params: MessagesBody }[] };
        const ids = new Set(requests.map(({ custom_id }) => custom_id).filter((id) => /^[\w-]{1,64}$/.test(id)));
        if (ids.size === 0 || ids.size < requests.length) return sendFault(response, 400);
        const fault = batches.faults.shift();
        if (fault && !fault.created) return sendFault(response, fault.status);
        const id = `msgbatch_${batches.submitted.length + 1}`;
        const batch: Batch = { id, createdAt: new Date().toISOString(), results: [] };
        for (const { custom_id, params } of requests)
          batch.results.unshift({ custom_id, result: resultOf(params, await answer(params)) });
        batches.submitted.push(batch);
        if (fault) sendFault(response, fault.status);
        else sendJson(response, 200, describe(batch, response.socket?.localPort));
      },
    },
    {
      method: 'GET',
      path: /^\/v1\/messages\/batches$/,
      handle(_, response) {
        const data = batches.submitted.map((batch) => describe(batch, response.socket?.localPort)).reverse();
        sendJson(response, 200, { data, has_more: false, first_id: data[0]?.id, last_id: data.at(-1)?.id });
      },
    },
    {
      method: 'GET',
      path: /^\/v1\/messages\/batches\/(\w+)(\/results)?$/,
      handle({ params: [id, results] }, response) {
        const batch = batches.submitted.find((candidate) => candidate.id === id);
        if (!batch) return sendFault(response, 404);
        if (!results) return sendJson(response, 200, describe(batch, response.socket?.localPort));
        response.writeHead(200, { 'content-type': 'application/x-jsonl' });
        response.end(batch.results.map((line) => `${JSON.stringify(line)}\n`).join(''));
      },
    },
  ];
}

function resultOf(body: MessagesBody, reply: StructuredReply): { type: string; error?: object; message?: object } {
  if ('unprocessed' in reply) return { type: reply.unprocessed };
  if ('status' in reply)
    return {
      type: 'errored',
      error: { type: 'error', error: { type: 'api_error', message: `Scripted ${reply.status}` } },
    };
  const stopReason = 'text' in reply ? reply.stopReason : undefined;
  return { type: 'succeeded', message: messageOf(body, [blockOf(body, reply)], 1200, stopReason) };
}
