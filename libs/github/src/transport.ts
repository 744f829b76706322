// HTTP over node:http and node:https. The global fetch takes longer to load than a hook has to run.
import type { Agent, IncomingMessage } from 'node:http';
import type { Environment } from './environment';
import { GitHubError } from './error';
import { proxyFor } from './proxy';

export interface HttpRequest {
  method: string;
  headers: Record<string, string>;
  body?: string;
}

/** A reply that has arrived whole. */
export interface HttpReply {
  status: number;
  headers: Map<string, string>;
  text: string;
}

export interface TransportOptions {
  env: Environment;
  /** Epoch milliseconds at which every request is cut. */
  deadline?: number;
  /** For each request. The default is 15 seconds. */
  timeoutMs?: number;
}

export type Transport = (url: URL, request: HttpRequest) => Promise<HttpReply>;

/** Over twice a full page of the largest comments that GitHub stores. */
const MAX_REPLY_BYTES = 64 * 1024 * 1024;
/** Nothing is retried, so an idle connection is dropped before a server would drop it under a request. */
const IDLE_MS = 4000;

/** Sends requests to one origin. */
export function createTransport({ env, deadline = Infinity, timeoutMs = 15_000 }: TransportOptions): Transport {
  let direct: Agent | undefined;

  async function exchange(url: URL, proxy: URL | null, request: HttpRequest, signal: AbortSignal): Promise<HttpReply> {
    const http = url.protocol === 'https:' ? await import('node:https') : await import('node:http');
    // Node unrefs idle sockets, so keep-alive does not hold the process open. A tunnel serves a single request,
    // because only its own signal can close a connection to a proxy that never answers.
    const agent = proxy
      ? new (await import('https-proxy-agent')).HttpsProxyAgent(proxy, { signal })
      : (direct ??= new http.Agent({ keepAlive: true, timeout: IDLE_MS }));
    signal.throwIfAborted();
    const length = request.body === undefined ? {} : { 'content-length': Buffer.byteLength(request.body) };
    const headers = { ...request.headers, ...length, 'accept-encoding': 'gzip' };
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      http
        .request(url, { method: request.method, headers, agent, signal }, resolve)
        .on('error', reject)
        .on('proxyConnect', ({ statusCode }: { statusCode: number }) => {
          if (statusCode !== 200) reject(new Error(`the proxy answered ${statusCode}`));
        })
        .end(request.body);
    });
    return readReply(response);
  }

  return async (url, request) => {
    const allowed = Math.min(timeoutMs, deadline - Date.now());
    const late = () =>
      new GitHubError('timeout', `${url.host} did not answer in time. Check the network and try again.`);
    if (allowed <= 0) throw late();
    const proxy = proxyFor(url, env);
    const controller = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    const expiry = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(late()), allowed);
    });
    try {
      return await Promise.race([exchange(url, proxy, request, controller.signal), expiry]);
    } catch (error) {
      controller.abort();
      throw error instanceof GitHubError ? error : connectionFailure(error as NodeJS.ErrnoException, url, proxy);
    } finally {
      clearTimeout(timer);
    }
  };
}

const oversize = (): GitHubError => new GitHubError('server', 'the reply is over 64 MB. Check GITHUB_API_URL.');

/** Rejects if the connection ends before the body does. */
async function readReply(response: IncomingMessage): Promise<HttpReply> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_REPLY_BYTES) throw oversize();
    chunks.push(chunk);
  }
  let body = Buffer.concat(chunks);
  if (size > 0 && response.headers['content-encoding'] === 'gzip') {
    body = (await import('node:zlib')).gunzipSync(body, { maxOutputLength: MAX_REPLY_BYTES });
  }
  return {
    status: response.statusCode ?? 0,
    headers: new Map(Object.entries(response.headers).map(([name, value]) => [name, String(value)])),
    text: body.toString('utf8'),
  };
}

function connectionFailure({ code, message }: NodeJS.ErrnoException, url: URL, proxy: URL | null): GitHubError {
  if (code === 'ERR_BUFFER_TOO_LARGE') return oversize();
  const route = proxy ? `${url.host} through the proxy ${proxy.host}` : url.host;
  const mend = /CERT|SIGNATURE/.test(code ?? '')
    ? "If your organization signs its own certificates, set NODE_EXTRA_CA_CERTS to its authority's file."
    : `Check the ${proxy ? 'proxy settings' : 'network'} and try again.`;
  return new GitHubError('offline', `the connection to ${route} failed (${code ?? message}). ${mend}`);
}
