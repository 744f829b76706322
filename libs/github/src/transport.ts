// HTTP over node:http and node:https, because the first call of the global fetch costs about 200 ms.
import type { Agent, IncomingMessage } from 'node:http';
import { connectionAdvice } from '@issueops/records';
import type { Env } from './environment';
import { GitHubError } from './error';
import { proxyFor } from './proxy';

export interface HttpRequest {
  method: string;
  headers: Record<string, string>;
  body?: string;
}

export interface TransportOptions {
  env: Env;
  /** The time, in epoch milliseconds, at which every request is aborted. */
  deadline?: number;
  /** For each request. The default is 15 seconds. */
  timeoutMs?: number;
}

/** Resolves only once the whole body has arrived, since Octokit would take a truncated body for an empty one. */
export type Transport = (
  url: URL,
  request: HttpRequest,
) => Promise<{ status: number; headers: Map<string, string>; body: string }>;

/** Over twice a full page of the largest comments that GitHub stores. */
const MAX_REPLY_BYTES = 64 * 1024 * 1024;
/** Nothing is retried, so we close an idle connection before the server can close it during a request. */
const IDLE_MS = 4000;

const timedOut = (url: URL): GitHubError =>
  new GitHubError('timeout', `${url.host} did not answer in time. Check the network and try again.`);
const sandboxed = ({ hostname }: URL): GitHubError =>
  new GitHubError(
    'offline',
    `Claude Code's sandbox does not let this command reach ${hostname}. Run it in a terminal, or add that host to sandbox.network.allowedDomains.`,
  );
const tooLarge = (): GitHubError => new GitHubError('server', 'the reply is over 64 MB. Check GITHUB_API_URL.');

/** Sends requests to one origin. */
export function createTransport({ env, deadline = Infinity, timeoutMs = 15_000 }: TransportOptions): Transport {
  let direct: Agent | undefined;

  return async (url, { method, headers, body }) => {
    const timeLeft = Math.min(timeoutMs, deadline - Date.now());
    if (timeLeft <= 0) throw timedOut(url);
    const signal = AbortSignal.timeout(Math.ceil(timeLeft));
    const proxy = proxyFor(url, env);
    try {
      const http = url.protocol === 'https:' ? await import('node:https') : await import('node:http');
      // Node unrefs idle sockets, so keep-alive does not hold the process open. Each request through a proxy gets its
      // own agent, because only the agent's signal can close a connection to a proxy that never answers.
      const agent = proxy
        ? new (await import('https-proxy-agent')).HttpsProxyAgent(proxy, { signal })
        : (direct ??= new http.Agent({ keepAlive: true, timeout: IDLE_MS }));
      const response = await new Promise<IncomingMessage>((resolve, reject) => {
        http
          .request(url, { method, headers: { ...headers, 'accept-encoding': 'gzip' }, agent, signal }, resolve)
          .on('error', reject)
          .on('proxyConnect', ({ statusCode }: { statusCode: number }) => {
            if (statusCode !== 200) reject(new Error(`the proxy answered ${statusCode}`));
          })
          .end(body);
      });
      return {
        status: response.statusCode ?? 0,
        headers: new Map(Object.entries(response.headers).map(([name, value]) => [name, String(value)])),
        body: (await readBody(response)).toString('utf8'),
      };
    } catch (error) {
      if (error instanceof GitHubError) throw error;
      if (env.SANDBOX_RUNTIME === '1' && !signal.aborted && (!proxy || /answered 403$/.test((error as Error).message)))
        throw sandboxed(url);
      throw signal.aborted ? timedOut(url) : connectionFailure(error as NodeJS.ErrnoException, url, proxy);
    }
  };
}

/** Rejects if the connection ends before the body does. */
async function readBody(response: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_REPLY_BYTES) throw tooLarge();
    chunks.push(chunk);
  }
  const body = Buffer.concat(chunks);
  if (!size || response.headers['content-encoding'] !== 'gzip') return body;
  return (await import('node:zlib')).gunzipSync(body, { maxOutputLength: MAX_REPLY_BYTES });
}

function connectionFailure({ code, message }: NodeJS.ErrnoException, url: URL, proxy: URL | null): GitHubError {
  if (code === 'ERR_BUFFER_TOO_LARGE') return tooLarge();
  const route = proxy ? `${url.host} through the proxy ${proxy.host}` : url.host;
  const fix = connectionAdvice(code, proxy);
  return new GitHubError('offline', `the connection to ${route} failed (${code ?? message}). ${fix}`);
}
