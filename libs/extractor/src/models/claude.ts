import { clip, oneLine, redact } from '@issueops/records';
import { z } from 'zod';
import { askEach } from './ask-each';
import type { Backend, BackendOptions, Question } from './backend';
import { runClaude, type Exit } from './claude-process';
import { pricingOf, type Pricing } from './prices';
import { failed, type Outcome } from './cost-tracker';

/** The client checks its budget only between requests, so one more, with a longer prompt, can follow. */
const OVERSHOOT = 3;

const count = z.number().catch(0);
const RESULT = z.object({
  type: z.literal('result'),
  subtype: z.string(),
  is_error: z.boolean().catch(false),
  result: z.string().catch(''),
  stop_reason: z.string().catch(''),
  api_error_status: count,
  structured_output: z.unknown().optional(),
  total_cost_usd: count,
  usage: z.object({
    input_tokens: count,
    cache_creation_input_tokens: count,
    cache_read_input_tokens: count,
    output_tokens: count,
  }),
});

export function openClaude(program: string, { env, model, timeoutMs = 300_000 }: BackendOptions): Backend {
  const pricing = pricingOf(model);
  const worst = (question: Question) => OVERSHOOT * pricing.worst(question);

  async function send(question: Question, signal: AbortSignal): Promise<Outcome> {
    const schema = JSON.stringify(z.toJSONSchema(question.schema, { target: 'draft-7' }));
    const args = [
      // Not --bare, which ignores the user's login.
      ...['-p', '--safe-mode', '--tools', '', '--no-session-persistence', '--output-format', 'json'],
      ...[`--model=${model}`, '--system-prompt', question.system, '--json-schema', schema],
      ...['--max-budget-usd', pricing.worst(question).toFixed(6)],
    ];
    const limits = { CLAUDE_CODE_MAX_OUTPUT_TOKENS: String(question.maxTokens), CLAUDE_CODE_MAX_RETRIES: '3' };
    // Input that starts with a slash would run as a command.
    const input = `Answer through the StructuredOutput tool.\n\n${question.text}`;
    try {
      const exit = await runClaude(program, args, { env: { ...env, ...limits }, input, timeoutMs, signal });
      if (!exit.killed) return readExit(question.id, exit, pricing);
      const why = signal.aborted ? 'was interrupted' : `gave no answer in ${Math.ceil(timeoutMs / 1000)} s`;
      return { ...failed(question.id, 'unavailable', `claude ${why}. Run again.`), unaccounted: worst(question) };
    } catch (error) {
      return failed(question.id, 'unavailable', `claude could not be run: ${(error as Error).message}`);
    }
  }

  return {
    estimate: pricing.likely,
    // Each is a whole client process.
    ask: (questions, asking) => askEach(questions, asking, { concurrency: 2, worst, send }),
  };
}

function readExit(id: string, { stdout, stderr }: Exit, pricing: Pricing): Outcome {
  const quoted = (text: string) => clip(oneLine(redact(text)), 300);
  const result = resultIn(stdout);
  if (!result)
    return failed(id, 'unavailable', `claude gave no result (${quoted(stderr || stdout)}). Try \`claude update\`.`);

  const { input_tokens, cache_creation_input_tokens, cache_read_input_tokens, output_tokens } = result.usage;
  const priced = pricing.usage(input_tokens + cache_creation_input_tokens + cache_read_input_tokens, output_tokens);
  const usage = { ...priced, dollars: result.total_cost_usd || priced.dollars };
  if (result.structured_output) return { answer: { id, usage, value: result.structured_output } };

  const said = quoted(result.result || result.subtype);
  if (result.stop_reason === 'refusal')
    return failed(id, 'refusal', 'The model declined to read this part. Try --backend offline for it.', usage);
  if (result.stop_reason === 'max_tokens' || (result.is_error && /output token maximum/.test(said)))
    return failed(id, 'truncated', 'The answer was cut off. Run again, or try another model.', usage);
  if (!result.is_error || result.subtype.startsWith('error_max_'))
    return failed(id, 'shape', `The model gave no structured answer (${said}). Try another model.`, usage);
  if ([401, 403].includes(result.api_error_status) || said.includes('/login'))
    return { ...failed(id, 'rejected', `claude is not logged in (${said}). Run \`claude auth login\`.`), fatal: true };
  return failed(id, 'unavailable', `claude failed (${said}). Run again later.`, usage);
}

/** With the user's `verbose` setting, the output is a list of events that ends with the result. */
function resultIn(stdout: string): z.infer<typeof RESULT> | undefined {
  try {
    return RESULT.safeParse([JSON.parse(stdout) as unknown].flat().at(-1)).data;
  } catch {
    return undefined;
  }
}
