import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type Anthropic from '@anthropic-ai/sdk';
import type { AskOptions, Backend, BackendOptions, BatchLedger, PendingBatch, Question, Usage } from './backend';
import { clientFor, paramsFor, withRetries, readError, readMessage, statusOf } from './messages';
import { pricingOf, type Pricing } from './prices';
import { failed, CostTracker, type Outcome } from './cost-tracker';

const MAX_REQUESTS = 100_000;
/** Well under the API's 256 MB, since the body is built in memory. */
const MAX_BYTES = 100_000_000;
/** How far a batch's creation time may be from our submission time, allowing for the upload and for clock skew. */
const TIME_SLACK_MS = 10 * 60_000;

export function openBatch(options: BackendOptions, ledger: BatchLedger): Backend {
  const pricing = pricingOf(options.model, { batch: true });
  return {
    estimate(questions) {
      const sent = new Set(ledger.pending().flatMap(({ questionIds }) => questionIds));
      return pricing.likely(questions.filter(({ id }) => !sent.has(id)));
    },
    ask: (questions, asking) => new BatchRun(options, ledger, pricing, asking).ask(questions),
  };
}

/** Marks a failure of the API, which becomes an answer. Errors of the ledger or the caller are rethrown. */
class RequestFailed extends Error {}

class BatchRun {
  private readonly batches: Anthropic['messages']['batches'];
  private readonly costs: CostTracker;
  private readonly open = new Map<string, Question>();

  constructor(
    private readonly options: BackendOptions,
    private readonly ledger: BatchLedger,
    private readonly pricing: Pricing,
    private readonly asking: AskOptions,
  ) {
    this.batches = clientFor(options).messages.batches;
    this.costs = new CostTracker(asking);
  }

  async ask(questions: Question[]): Promise<Usage> {
    for (const question of questions) this.open.set(question.id, question);
    for (const pending of this.ledger.pending())
      if (pending.questionIds.some((id) => this.open.has(id))) await this.attempt(pending, () => this.resume(pending));
    // A batch costs far less than was reserved for it, which leaves room for another.
    for (let next = this.nextBatch(); next.length > 0; next = this.nextBatch()) {
      const questionIds = next.map(({ id }) => id);
      const pending = { key: randomUUID(), batchId: null, submittedAt: new Date().toISOString(), questionIds };
      await this.attempt(pending, () => this.submit(pending, next));
    }
    for (const question of this.open.values()) await this.costs.skip(question);
    return this.costs.usage;
  }

  private nextBatch(): Question[] {
    if (this.costs.halted() !== null) return [];
    const chosen: Question[] = [];
    let [dollars, bytes] = [0, 0];
    for (const question of this.open.values()) {
      const worst = this.pricing.worst(question);
      if (!this.costs.affords(dollars + worst)) continue;
      bytes += Buffer.byteLength(JSON.stringify(this.requestFor(question)));
      if (chosen.length === MAX_REQUESTS || bytes > MAX_BYTES) break;
      dollars += worst;
      chosen.push(question);
    }
    return chosen;
  }

  private requestFor(question: Question): Anthropic.Messages.BatchCreateParams.Request {
    return { custom_id: question.id, params: paramsFor(question, this.options.model) };
  }

  private async submit(pending: PendingBatch, questions: Question[]): Promise<void> {
    const requests = questions.map((question) => this.requestFor(question));
    this.ledger.save(pending);
    // Only these statuses prove that no batch was made. The request is never aborted, as that would lose the batch's id.
    const isBusy = (error: unknown) => [429, 529].includes(statusOf(error) ?? 0);
    const create = () => this.batches.create({ requests }, { maxRetries: 0 });
    const { id } = await this.request(create, isBusy).catch((error: RequestFailed) => {
      if (isBusy(error.cause) || (statusOf(error.cause) ?? 500) < 500) this.ledger.remove(pending.key);
      throw error;
    });
    this.ledger.save({ ...pending, batchId: id });
    await this.collect(pending, id);
  }

  private async resume(pending: PendingBatch): Promise<void> {
    const batchId = pending.batchId ?? (await this.request(() => this.findSubmitted(pending)));
    if (batchId === null) return this.ledger.remove(pending.key);
    this.ledger.save({ ...pending, batchId });
    await this.collect(pending, batchId);
  }

  /** The batch that a submission made, if its reply was lost. The list is newest first. */
  private async findSubmitted({ submittedAt, questionIds }: PendingBatch): Promise<string | null> {
    const known = new Set(this.ledger.pending().map(({ batchId }) => batchId));
    const found: { id: string; distance: number }[] = [];
    for await (const batch of this.batches.list({ limit: 100 }, { signal: this.asking.signal })) {
      const after = Date.parse(batch.created_at) - Date.parse(submittedAt);
      if (after < -TIME_SLACK_MS) break;
      const { processing, succeeded, errored, canceled, expired } = batch.request_counts;
      const size = processing + succeeded + errored + canceled + expired;
      if (after <= TIME_SLACK_MS && size === questionIds.length && !known.has(batch.id))
        found.push({ id: batch.id, distance: Math.abs(after) });
    }
    return found.sort((a, b) => a.distance - b.distance)[0]?.id ?? null;
  }

  private async collect(pending: PendingBatch, batchId: string): Promise<void> {
    const results = await this.resultsOf(batchId);
    const unrequested = pending.questionIds.filter((id) => !this.open.has(id) && results.has(id));
    const missing = `Batch ${batchId} has no result for it, or is gone. Run again to send it anew.`;
    for (const id of pending.questionIds) await this.report(results.get(id) ?? failed(id, 'expired', missing));
    // Answers that were paid for wait for the run that asks for them.
    if (unrequested.length > 0) this.ledger.save({ ...pending, batchId, questionIds: unrequested });
    else this.ledger.remove(pending.key);
  }

  private async resultsOf(batchId: string): Promise<Map<string, Outcome>> {
    const { signal, onWaiting } = this.asking;
    const results = new Map<string, Outcome>();
    try {
      for (;;) {
        const batch = await this.request(() => this.batches.retrieve(batchId, undefined, { signal }));
        if (batch.processing_status === 'ended') break;
        onWaiting?.(`Waiting for batch ${batchId}. It is safe to stop: the next run collects it.`);
        await this.request(() => sleep(this.options.pollMs ?? 15_000, undefined, { signal }));
      }
      await this.request(async () => {
        for await (const { custom_id, result } of await this.batches.results(batchId, undefined, { signal }))
          results.set(custom_id, this.readResult(custom_id, result));
      });
    } catch (error) {
      if (!(error instanceof RequestFailed && statusOf(error.cause) === 404)) throw error;
    }
    return results;
  }

  private readResult(id: string, result: Anthropic.Messages.MessageBatchResult): Outcome {
    if (result.type === 'succeeded') return readMessage(id, result.message, this.pricing);
    if (result.type === 'errored') return failed(id, 'rejected', `The API rejected it: ${result.error.error.message}`);
    const what = result.type === 'expired' ? 'expired' : 'was canceled';
    return failed(id, 'expired', `The batch ${what} before its turn, at no charge. Run again to send it anew.`);
  }

  /** After a failed request, what the batch costs is unknown, so nothing more is submitted. */
  private async attempt({ key, questionIds }: PendingBatch, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof RequestFailed)) throw error;
      const interrupted = this.asking.signal?.aborted && this.ledger.pending().some((batch) => batch.key === key);
      for (const id of questionIds) {
        const outcome = interrupted
          ? failed(id, 'unavailable', 'Its batch is still running. Run again to collect it.')
          : readError(id, error.cause, this.options);
        await this.report({ ...outcome, fatal: true });
      }
    }
  }

  private async request<T>(send: () => Promise<T>, shouldRetry?: (error: unknown) => boolean): Promise<T> {
    const { signal, onWaiting } = this.asking;
    try {
      return await withRetries(send, { signal, onWaiting, shouldRetry, pollMs: this.options.pollMs });
    } catch (cause) {
      throw new RequestFailed('A request about a batch failed.', { cause });
    }
  }

  private async report(outcome: Outcome): Promise<void> {
    if (this.open.delete(outcome.answer.id)) await this.costs.report(outcome);
  }
}
