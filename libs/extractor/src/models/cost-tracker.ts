import type { Answer, AskOptions, Failure, Question, Usage } from './backend';
import { addUsage, NO_USAGE } from './prices';

const MAX_FAILURES = 3;

export interface Outcome {
  answer: Answer;
  /** Every other question would fail in the same way. */
  fatal?: boolean;
  /** Dollars that may have been charged for a reply that never came. */
  unaccounted?: number;
}

export function failed(id: string, reason: Failure['reason'], message: string, usage: Usage = NO_USAGE): Outcome {
  return { answer: { id, usage, failure: { reason, message } } };
}

/** Passes answers to the caller, and tracks the spend and the failures that decide whether to continue. */
export class CostTracker {
  usage: Usage = NO_USAGE;
  private unaccounted = 0;
  private failures: string[] = [];
  private fatal: string | null = null;

  constructor(private readonly options: AskOptions) {}

  affords(dollars: number): boolean {
    return this.usage.dollars + this.unaccounted + dollars <= this.options.maxCost;
  }

  /** Why nothing more should be sent, or null. */
  halted(): string | null {
    if (this.options.signal?.aborted || this.options.stop?.aborted) return 'Not sent: the run was interrupted.';
    if (this.fatal !== null) return `Not sent: ${this.fatal}`;
    if (this.failures.length < MAX_FAILURES) return null;
    return `Not sent: gave up after ${this.failures.length} failures in a row. The last: ${this.failures.at(-1)}`;
  }

  async report({ answer, fatal, unaccounted = 0 }: Outcome): Promise<void> {
    this.usage = addUsage(this.usage, answer.usage);
    this.unaccounted += unaccounted;
    if (unaccounted && 'failure' in answer) answer = { ...answer, failure: { ...answer.failure, unaccounted } };
    const accepted = (await this.options.onAnswer(answer)) !== false;
    if ('failure' in answer) {
      if (fatal) this.fatal = answer.failure.message;
      // A refusal is about one text. Counting it would let a few of them block every later run.
      if (answer.failure.reason !== 'refusal') this.failures.push(answer.failure.message);
    } else if (accepted) this.failures = [];
    else this.failures.push('The model answered in the wrong shape. Try another with the extract.model setting.');
  }

  async skip({ id }: Question): Promise<void> {
    const halted = this.halted();
    const overCap = `Not sent: it could take the cost past $${this.options.maxCost}. Run again, or raise --max-cost.`;
    await this.options.onAnswer(failed(id, halted === null ? 'budget' : 'stopped', halted ?? overCap).answer);
  }
}
