import type { AskOptions, Question, Usage } from './backend';
import { CostTracker, type Outcome } from './cost-tracker';

export interface Sender {
  concurrency: number;
  /** The most that a question can cost, in dollars. */
  worst(question: Question): number;
  /** Never rejects. */
  send(question: Question, signal: AbortSignal): Promise<Outcome>;
}

/** Sends questions a few at a time, each only once its worst case is reserved. */
export async function askEach(questions: Question[], options: AskOptions, sender: Sender): Promise<Usage> {
  const costs = new CostTracker(options);
  const ended = new AbortController();
  const signal = AbortSignal.any([ended.signal, ...(options.signal ? [options.signal] : [])]);
  const inFlight = new Map<Question, { worst: number; reply: Promise<[Question, Outcome]> }>();
  const reserved = () => [...inFlight.values()].reduce((sum, { worst }) => sum + worst, 0);
  const awaitReply = async () => {
    const [question, outcome] = await Promise.race([...inFlight.values()].map(({ reply }) => reply));
    inFlight.delete(question);
    await costs.report(outcome);
  };

  try {
    for (const question of questions) {
      const worst = sender.worst(question);
      const canSend = () =>
        inFlight.size < sender.concurrency && costs.halted() === null && costs.affords(reserved() + worst);
      // An answer frees what was reserved for it, and may end a run of failures.
      while (inFlight.size > 0 && !canSend()) await awaitReply();
      if (canSend())
        inFlight.set(question, { worst, reply: sender.send(question, signal).then((outcome) => [question, outcome]) });
      else await costs.skip(question);
    }
    while (inFlight.size > 0) await awaitReply();
    return costs.usage;
  } finally {
    ended.abort();
  }
}
