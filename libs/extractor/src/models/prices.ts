import type { Question, Usage } from './backend';

interface Price {
  input: number;
  output: number;
  /** A longer prompt multiplies both prices. */
  long?: { above: number; times: number };
}

const each = (price: Price, ...names: string[]): [string, Price][] => names.map((name) => [name, price]);

/**
 * Dollars per million tokens, as Claude Code counts them. An alias has the highest price of its line, since a provider may
 * give any of those models for it.
 */
const PRICES = new Map([
  ...each({ input: 0.1, output: 0.5, long: { above: 100_000, times: 5 } }, 'haiku-5-5'),
  ...each({ input: 1, output: 5 }, 'haiku', 'haiku-4-5'),
  ...each({ input: 2, output: 10 }, 'sonnet-5', 'sonnet-5-5', 'sonnet-5-6'),
  ...each({ input: 3, output: 15 }, 'sonnet', 'sonnet-4-5', 'sonnet-4-6'),
  ...each({ input: 4, output: 20 }, 'opus-5-5', 'opus-5-6'),
  ...each({ input: 5, output: 25 }, 'opus', 'opus-4-5', 'opus-4-6', 'opus-4-7', 'opus-4-8', 'opus-5'),
  ...each({ input: 8, output: 40 }, 'fable-5-2', 'mythos-5-2'),
  ...each({ input: 10, output: 50 }, 'fable-5', 'fable-5-1', 'mythos-5', 'mythos-5-1'),
]);
/** Above every listed price, so that the cap errs toward stopping early. */
const UNKNOWN_PRICE: Price = { input: 15, output: 75 };
/** The schema, and what the server or the client wraps around a question. */
const OVERHEAD_TOKENS = 1000;

export const NO_USAGE: Usage = { inputTokens: 0, outputTokens: 0, dollars: 0 };

/** A provider wraps the name, as in `us.anthropic.claude-haiku-4-5-20251001-v1:0`. */
const priceOf = (model: string): Price | undefined =>
  PRICES.get(/claude-([a-z]+-\d+(?:-\d\d?(?!\d))?)/.exec(model)?.[1] ?? model);

export function isPriceKnown(model: string): boolean {
  return priceOf(model) !== undefined;
}

export function addUsage(a: Usage, b: Usage): Usage {
  return {
    inputTokens: a.inputTokens + b.inputTokens,
    outputTokens: a.outputTokens + b.outputTokens,
    dollars: a.dollars + b.dollars,
  };
}

export interface Pricing {
  usage(inputTokens: number, outputTokens: number): Usage;
  likely(questions: Question[]): Usage;
  /** In dollars. No token is shorter than a byte. */
  worst(question: Question): number;
}

export function pricingOf(model: string, { batch = false } = {}): Pricing {
  const { input, output, long } = priceOf(model) ?? UNKNOWN_PRICE;
  const bytesOf = ({ system, text }: Question) => Buffer.byteLength(system) + Buffer.byteLength(text);
  const usage = (inputTokens: number, outputTokens: number): Usage => {
    const times = (long && inputTokens > long.above ? long.times : 1) * (batch ? 0.5 : 1);
    return { inputTokens, outputTokens, dollars: (times * (inputTokens * input + outputTokens * output)) / 1e6 };
  };
  const likely = (question: Question): Usage => {
    const tokens = Math.ceil(bytesOf(question) / 3) + OVERHEAD_TOKENS;
    return usage(tokens, Math.min(question.maxTokens, 500 + Math.ceil(tokens / 8)));
  };
  return {
    usage,
    likely: (questions) => questions.map(likely).reduce(addUsage, NO_USAGE),
    worst: (question) => usage(bytesOf(question) + OVERHEAD_TOKENS, question.maxTokens).dollars,
  };
}
