import type { AskOptions, Question, Usage } from './backend';
import { Tally, type Outcome } from './tally';

export interface Sender {
  concurrency: number;
  /** The most that a question can cost, in dollars. */
  worst(question: Question): number;
  /** Never rejects. */
  send(question: Question, signal: AbortSignal): Promise<Outcome>;
}

/** Sends questions a few at a time, each only once its worst case is reserved. */
export async function askEach(questions: Question[], options: AskOptions, sender: Sender): Promise<Usage> {
  const tally = new Tally(options);
  const ended = new AbortController();
  const signal = AbortSignal.any([ended.signal, ...(options.signal ? [options.signal] : [])]);
  const flying = new Map<Question, { worst: number; landed: Promise<[Question, Outcome]> }>();
  const reserved = () => [...flying.values()].reduce((sum, { worst }) => sum + worst, 0);
  const land = async () => {
    const [question, outcome] = await Promise.race([...flying.values()].map(({ landed }) => landed));
    flying.delete(question);
    await tally.hand(outcome);
  };

  try {
    for (const question of questions) {
      const worst = sender.worst(question);
      const mayGo = () =>
        flying.size < sender.concurrency && tally.halted() === null && tally.affords(reserved() + worst);
      // An answer frees what was reserved for it, and may end a run of failures.
      while (flying.size > 0 && !mayGo()) await land();
      if (mayGo())
        flying.set(question, { worst, landed: sender.send(question, signal).then((outcome) => [question, outcome]) });
      else await tally.skip(question);
    }
    while (flying.size > 0) await land();
    return tally.usage;
  } finally {
    ended.abort();
  }
}
