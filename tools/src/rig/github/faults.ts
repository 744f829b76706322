import { errorReply, type Reply } from './exchange';

/**
 * How a request goes wrong. Only `store-then-…` and a delay let a write take effect.
 * A number is an error status, and a Reply is sent as it is.
 */
export type Fault =
  | number
  | Reply
  | { delay: number }
  | 'store-then-502'
  | 'store-then-cut'
  | 'store-then-stall'
  /** Half of the body, then the connection closes. */
  | 'cut'
  /** No answer, ever. */
  | 'stall'
  /** Half of the body, then nothing. */
  | 'stall-body'
  | 'reset'
  | 'rate-limit-403'
  | 'rate-limit-429';

export interface FaultRule {
  method?: string;
  /** Tested against the path, without `/api/v3` and the query. */
  path?: RegExp;
  /** By default, until `heal()`. */
  times?: number;
  fault: Fault;
}

/** What reaches the client. */
export type Delivery = { reply: Reply; half?: 'cut' | 'stall' } | 'stall' | 'reset';

/** The fault of the first rule that matches and is not used up. */
export function takeFault(rules: FaultRule[], method: string, path: string): Fault | undefined {
  const rule = rules.find(
    (other) =>
      other.times !== 0 && (other.method?.toUpperCase() ?? method) === method && path.search(other.path ?? '') >= 0,
  );
  if (rule?.times) rule.times--;
  return rule?.fault;
}

/** `serve` does the request's work, so whether it is called decides whether a write is stored. */
export async function applyFault(fault: Fault | undefined, method: string, serve: () => Reply): Promise<Delivery> {
  if (fault === undefined) return { reply: serve() };
  if (typeof fault === 'number') return { reply: errorReply(fault, 'Injected fault') };
  if (typeof fault === 'object') {
    if ('status' in fault) return { reply: fault };
    await new Promise((resolve) => setTimeout(resolve, fault.delay).unref());
    return { reply: serve() };
  }
  switch (fault) {
    case 'store-then-502':
      serve();
      return { reply: { status: 502, body: '<h1>Bad Gateway</h1>' } };
    case 'store-then-cut':
      return { reply: serve(), half: 'cut' };
    case 'store-then-stall':
      serve();
      return 'stall';
    case 'cut':
    case 'stall-body': {
      const reply = method === 'GET' ? serve() : { status: method === 'POST' ? 201 : 200, body: { id: 0 } };
      return { reply, half: fault === 'cut' ? 'cut' : 'stall' };
    }
    case 'rate-limit-403': {
      const reset = String(Math.floor(Date.now() / 1000) + 3600);
      const headers = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': reset };
      return { reply: { ...errorReply(403, 'API rate limit exceeded'), headers } };
    }
    case 'rate-limit-429': {
      const headers = { 'retry-after': '60' };
      return { reply: { ...errorReply(429, 'You have exceeded a secondary rate limit'), headers } };
    }
    case 'stall':
    case 'reset':
      return fault;
  }
}
