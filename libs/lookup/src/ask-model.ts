import { type Backend, openBackend } from '@issueops/extractor';
import { proxyFor } from '@issueops/github';
import type { z } from 'zod';
import { chooseModel, type ModelContext } from './choose-model';

/** One request, whose data is sent as JSON. */
interface Request<T> {
  id: string;
  system: string;
  data: object;
  schema: z.ZodType<T>;
  maxTokens: number;
}

/** Asks the model of the `extract` settings, and keeps all its requests together within `extract.maxCost`. */
export class ModelAsker {
  dollars = 0;
  private backend?: Backend;

  constructor(
    private readonly workspace: ModelContext,
    private readonly timeoutMs: number,
  ) {}

  async ask<T>({ data, ...request }: Request<T>): Promise<T> {
    this.backend ??= await this.open();
    let result: { value: T } | { problem: string } = { problem: 'The model gave no answer.' };
    const usage = await this.backend.ask([{ ...request, text: JSON.stringify(data) }], {
      maxCost: this.workspace.settings['extract.maxCost'] - this.dollars,
      onAnswer(answer) {
        if ('failure' in answer) {
          const { reason, message } = answer.failure;
          result = { problem: reason === 'budget' ? 'It could cost more than extract.maxCost allows.' : message };
          return;
        }
        const { success, data: value } = request.schema.safeParse(answer.value);
        result = success ? { value } : { problem: 'The model answered in the wrong shape.' };
      },
    });
    this.dollars += usage.dollars;
    if ('problem' in result) throw new Error(result.problem);
    return (result as { value: T }).value;
  }

  private async open(): Promise<Backend> {
    const { settings, env } = this.workspace;
    const wanted = settings['extract.backend'];
    if (wanted === 'offline') throw new Error('The extract.backend setting is "offline".');
    // A batch can take a day.
    const { name, because, model } = await chooseModel(this.workspace, {
      backend: wanted === 'batch' ? 'api' : wanted,
    });
    if (name === 'offline') throw new Error(`${because}.`);
    return openBackend(name, { env, model, proxyFor: (url) => proxyFor(url, env), timeoutMs: this.timeoutMs });
  }
}
