import type { Question, Usage } from './backend';

interface Price {
  input: number;
  output: number;
  /** A longer prompt multiplies both prices. */
  long?: { above: number; times: number };
}

/** Dollars per million tokens, from Anthropic's model pages. */
const PRICES: Record<string, Price> = {
  'claude-haiku-5-5': { input: 0.1, output: 0.5, long: { above: 100_000, times: 5 } },
  'claude-haiku-4-5': { input: 1, output: 5 },
  'claude-sonnet-5': { input: 2, output: 10 },
  'claude-sonnet-5-5': { input: 2, output: 10 },
  'claude-opus-5': { input: 5, output: 25 },
  'claude-opus-5-5': { input: 4, output: 20 },
  'claude-fable-5-1': { input: 10, output: 50 },
};
/** Above every listed price, so that the cap errs toward stopping early. */
const UNKNOWN_PRICE: Price = { input: 15, output: 75 };
/** The schema, and what the server or the client wraps around a question. */
const OVERHEAD_TOKENS = 1000;

export const NO_USAGE: Usage = { inputTokens: 0, outputTokens: 0, dollars: 0 };

function priceOf(model: string): Price | undefined {
  const name = model.replace(/-\d{8}$/, '');
  return Object.hasOwn(PRICES, name) ? PRICES[name] : undefined;
}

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
