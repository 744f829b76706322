import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readText } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Env } from './environment';
import { sendStructured, wantsStructure, type Answerer } from './model-answers';
import { batchRoutes, type Batches } from './model-batches';
import { readReply, readRequest, type MessagesBody, type ModelRequest, type Turn } from './model-turns';
import { sendError, sendJson, sendMessage, type ModelRoute } from './model-wire';

export interface ModelOptions {
  turns?: Turn[];
  subagentTurns?: Turn[];
  /** What a compaction is answered with. */
  summary?: string;
  /** Answers every request for structured output: from the SDK, in a batch, or from `claude -p --json-schema`. */
  answer?: Answerer;
}

export interface Model {
  url: string;
  /** Points the client or the SDK at this model. */
  env: Env;
  /** Includes the requests inside batches. */
  requests: ModelRequest[];
  batches: Batches;
  push(...turns: Turn[]): void;
  /** How many scripted turns are still unused. */
  pending(): number;
  /** Rejects if a scripted turn threw, so that an `expect` inside one fails its test. */
  close(): Promise<void>;
}

/** A scripted Messages API on loopback. Once its turns run out it answers "Done." */
export async function startModel(options: ModelOptions = {}): Promise<Model> {
  const queues = { main: [...(options.turns ?? [])], subagent: [...(options.subagentTurns ?? [])] };
  const requests: ModelRequest[] = [];
  const failures: unknown[] = [];
  const batches: Batches = { submitted: [], held: false, faults: [] };

  const turnFor = ({ kind }: ModelRequest): Turn => {
    if (kind === 'compact') return `<summary>\n${options.summary ?? 'Work so far.'}\n</summary>`;
    return kind === 'side' ? 'ok' : (queues[kind].shift() ?? 'Done.');
  };
  const routes: ModelRoute[] = [
    ...batchRoutes(batches, async (body) => {
      const request = readRequest(body);
      requests.push(request);
      return (await options.answer?.(request)) ?? { text: 'ok' };
    }),
    {
      method: 'POST',
      path: /^\/v1\/messages$/,
      async handle({ body }, response) {
        const request = readRequest(JSON.parse(body) as MessagesBody);
        requests.push(request);
        if (options.answer && wantsStructure(request.body))
          return sendStructured(response, request.body, await options.answer(request));
        const turn = turnFor(request);
        const { blocks, inputTokens, delayMs } = readReply(typeof turn === 'function' ? await turn(request) : turn);
        await sleep(delayMs);
        sendMessage(response, request.body, blocks, inputTokens);
      },
    },
    {
      method: 'POST',
      path: /^\/v1\/messages\/count_tokens$/,
      handle: ({ body }, response) => sendJson(response, 200, { input_tokens: Math.ceil(body.length / 4) }),
    },
  ];

  async function dispatch(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = request.url?.split('?')[0] ?? '';
    // A client that is killed in mid-request is not a fault of the script.
    const body = await readText(request).catch(() => null);
    if (body === null) return;
    for (const route of routes) {
      const match = route.method === request.method && route.path.exec(path);
      if (match) return route.handle({ body, params: match.slice(1) }, response);
    }
    sendError(response, 404, 'not_found_error', `No route for ${path}`);
  }

  const server = createServer((request, response) => {
    dispatch(request, response).catch((error: unknown) => {
      failures.push(error);
      // The client would retry a 5xx for minutes.
      if (response.headersSent) response.destroy();
      else sendError(response, 400, 'invalid_request_error', String(error));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    url,
    env: { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: 'scripted' },
    requests,
    batches,
    push: (...turns) => void queues.main.push(...turns),
    pending: () => queues.main.length + queues.subagent.length,
    async close() {
      await new Promise((resolve) => server.close(resolve).closeAllConnections());
      if (failures.length > 0) throw failures[0];
    },
  };
}
