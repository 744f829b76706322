import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openBackend, questionFor, type BatchLedger, type Chunk } from '@issueops/extractor';
import { z } from 'zod';

/** What was answered, by the id of the chunk. */
export type Answers = Map<string, unknown>;

export interface Asking {
  backend: 'api' | 'batch' | 'claude';
  model: string;
  maxCost: number;
  env: NodeJS.ProcessEnv;
}

export async function writeRequests(folder: string, file: string, chunks: Chunk[]): Promise<void> {
  mkdirSync(folder, { recursive: true });
  for (const chunk of chunks) {
    const { id, system, text, schema } = await questionFor(chunk, []);
    const request = { id, file, system, text, schema: z.toJSONSchema(schema) };
    writeFileSync(join(folder, `${id}.request.json`), `${JSON.stringify(request, null, 2)}\n`);
  }
}

export function readAnswers(folder: string, chunks: Chunk[], problems: string[]): Answers {
  const answers: Answers = new Map();
  for (const { id } of chunks) {
    const path = join(folder, `${id}.json`);
    if (!existsSync(path)) continue;
    try {
      answers.set(id, JSON.parse(readFileSync(path, 'utf8').trim()));
    } catch {
      problems.push(`${path} is not JSON.`);
    }
  }
  if (answers.size === 0) throw new Error(`${folder} holds no answer. Save each as <id>.json, with its request's id.`);
  return answers;
}

/** An evaluation keeps no state, so a batch that is interrupted is not collected later. */
function ledgerInMemory(): BatchLedger {
  const batches = new Map<string, Parameters<BatchLedger['save']>[0]>();
  return {
    pending: () => [...batches.values()],
    save: (batch) => batches.set(batch.key, batch),
    remove: (key) => batches.delete(key),
  };
}

export async function ask(chunks: Chunk[], asking: Asking, problems: string[]): Promise<[Answers, number]> {
  const { backend: name, env, model, maxCost } = asking;
  const backend = await openBackend(name, { env, model, ledger: ledgerInMemory() });
  const unique = new Map(chunks.map((chunk) => [chunk.id, chunk]));
  const questions = await Promise.all([...unique.values()].map((chunk) => questionFor(chunk, [])));
  const answers: Answers = new Map();
  const { dollars } = await backend.ask(questions, {
    maxCost,
    onAnswer(answer) {
      if ('value' in answer) answers.set(answer.id, answer.value);
      else problems.push(`Request ${answer.id} failed: ${answer.failure.message}`);
    },
  });
  return [answers, dollars];
}
