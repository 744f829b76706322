import { setTimeout as sleep } from 'node:timers/promises';
import Anthropic, {
  APIConnectionError,
  APIConnectionTimeoutError,
  APIError,
  type ClientOptions,
} from '@anthropic-ai/sdk';
import { zodOutputFormat } from '@anthropic-ai/sdk/helpers/zod';
import { clip, connectionAdvice, oneLine, redact } from '@issueops/records';
import { fetch as undiciFetch, ProxyAgent } from 'undici';
import type { AskOptions, BackendOptions, Failure, Question } from './backend';
import type { Pricing } from './prices';
import { failed, type Outcome } from './cost-tracker';

const MAX_ATTEMPTS = 4;
const MAX_WAIT_MS = 30_000;

const addressOf = ({ env }: BackendOptions): string => env.ANTHROPIC_BASE_URL?.trim() || 'https://api.anthropic.com';

const proxyOf = (options: BackendOptions): URL | null =>
  (URL.canParse(addressOf(options)) && options.proxyFor?.(new URL(addressOf(options)))) || null;

/** Node's own fetch ignores the proxy variables, and takes no agent of another undici than its own. */
function through(proxy: URL): ClientOptions['fetch'] {
  const dispatcher = new ProxyAgent(proxy.href);
  return (url, init) => undiciFetch(url as string, { ...(init as object), dispatcher }) as Promise<Response>;
}

/** Every setting is given, or the SDK would look in the process's environment and the user's profile. */
export function clientFor(options: BackendOptions): Anthropic {
  const { env, timeoutMs = 300_000 } = options;
  const proxy = proxyOf(options);
  const apiKey = env.ANTHROPIC_API_KEY?.trim() || null;
  const headers = (env.ANTHROPIC_CUSTOM_HEADERS ?? '').split('\n').flatMap((line): [string, string][] => {
    const colon = line.indexOf(':');
    return colon > 0 ? [[line.slice(0, colon).trim(), line.slice(colon + 1).trim()]] : [];
  });
  return new Anthropic({
    apiKey,
    authToken: apiKey === null ? env.ANTHROPIC_AUTH_TOKEN?.trim() || null : null,
    baseURL: addressOf(options),
    ...(proxy && { fetch: through(proxy) }),
    defaultHeaders: Object.fromEntries(headers),
    maxRetries: 0,
    timeout: timeoutMs,
    logLevel: 'off',
  });
}

export function paramsFor(question: Question, model: string): Anthropic.MessageCreateParamsNonStreaming {
  const { type, schema } = zodOutputFormat(question.schema);
  return {
    model,
    max_tokens: question.maxTokens,
    system: question.system,
    messages: [{ role: 'user', content: question.text }],
    output_config: { format: { type, schema } },
  };
}

export function readMessage(id: string, message: Anthropic.Message, pricing: Pricing): Outcome {
  const usage = pricing.usage(message.usage.input_tokens, message.usage.output_tokens);
  const fail = (reason: Failure['reason'], text: string) => failed(id, reason, text, usage);
  switch (message.stop_reason) {
    case 'end_turn':
    case 'stop_sequence':
      break;
    case 'refusal':
      return fail('refusal', 'The model declined to read this part. Try --backend offline for it.');
    case 'max_tokens':
    case 'model_context_window_exceeded':
      return fail('truncated', `The answer was cut off (${message.stop_reason}). Run again, or try another model.`);
    default:
      return fail('shape', `The model stopped without an answer (${message.stop_reason}). Run again.`);
  }
  const text = message.content.map((block) => (block.type === 'text' ? block.text : '')).join('');
  try {
    return { answer: { id, usage, value: JSON.parse(text) as unknown } };
  } catch {
    return fail('shape', 'The model did not answer in JSON. Try another with the extract.model setting.');
  }
}

export function statusOf(error: unknown): number | undefined {
  return error instanceof APIError ? (error.status as number | undefined) : undefined;
}

/** The SDK says only "Connection error.", whatever the cause. */
function connectionFailure(error: Error, options: BackendOptions): string {
  let cause = error as NodeJS.ErrnoException;
  while (cause.cause instanceof Error) cause = cause.cause;
  const proxy = proxyOf(options);
  const fix = connectionAdvice(cause.code, proxy);
  const said = clip(oneLine(redact(cause.message || String(cause.code))), 200);
  return `The API could not be reached${proxy ? ` through the proxy ${proxy.host}` : ''} (${said}). ${fix}`;
}

export function readError(id: string, error: unknown, options: BackendOptions): Outcome {
  const { env } = options;
  if (error instanceof APIConnectionError && !mayBeCharged(error))
    return failed(id, 'unavailable', connectionFailure(error, options));
  const status = statusOf(error);
  const secrets = [env.ANTHROPIC_API_KEY, env.ANTHROPIC_AUTH_TOKEN].flatMap((secret) => secret?.trim() || []);
  const said = clip(oneLine(redact(String((error as Error).message), secrets)), 300);
  const fatal = (message: string) => ({ ...failed(id, 'rejected', message), fatal: true });
  if (status === 401 || status === 403)
    return fatal(`The API refused the credentials (${said}). Check ANTHROPIC_API_KEY or ANTHROPIC_AUTH_TOKEN.`);
  if (status === 404) return fatal(`The API found nothing (${said}). Check extract.model and ANTHROPIC_BASE_URL.`);
  if (status !== undefined && !isTransient(error)) return failed(id, 'rejected', `The API rejected it: ${said}`);
  return failed(id, 'unavailable', `The API gave no answer (${said}). Run again later.`);
}

/** A request that timed out may have been charged, so it is not retried. */
function isTransient(error: unknown): boolean {
  const status = statusOf(error);
  if (status !== undefined) return status >= 500 || [408, 409, 429].includes(status);
  return error instanceof APIConnectionError && !mayBeCharged(error);
}

export function mayBeCharged(error: unknown): boolean {
  return error instanceof APIConnectionTimeoutError;
}

type RetryOptions = Pick<AskOptions, 'signal' | 'onWaiting'> & {
  pollMs?: number;
  shouldRetry?: (error: unknown) => boolean;
};

/** The SDK's own retries would obey a retry-after of an hour. */
export async function withRetries<T>(request: () => Promise<T>, options: RetryOptions): Promise<T> {
  const { signal, onWaiting, pollMs = MAX_WAIT_MS, shouldRetry = isTransient } = options;
  for (let attempt = 1; ; attempt++) {
    try {
      return await request();
    } catch (error) {
      if (attempt === MAX_ATTEMPTS || !shouldRetry(error)) throw error;
      const asked = Number((error as APIError).headers?.get('retry-after')) * 1000;
      const wait = Math.min(asked > 0 ? asked : 500 * 2 ** attempt, pollMs, MAX_WAIT_MS);
      onWaiting?.(
        `The API is unavailable (${statusOf(error) ?? 'no connection'}); retrying in ${Math.ceil(wait / 1000)} s.`,
      );
      await sleep(wait, undefined, { signal });
    }
  }
}
