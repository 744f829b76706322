import type { z } from 'zod';

export type ModelBackendName = 'api' | 'batch' | 'claude';

export interface Usage {
  inputTokens: number;
  outputTokens: number;
  dollars: number;
}

/** One request for a structured answer. */
export interface Question {
  /** Up to 64 letters, digits, `-` and `_`. */
  id: string;
  system: string;
  text: string;
  /** The answer's schema. The caller validates what comes back. */
  schema: z.ZodType;
  maxTokens: number;
}

export interface Failure {
  /** `budget` and `stopped` mean that it was never sent. */
  reason: 'refusal' | 'truncated' | 'shape' | 'expired' | 'unavailable' | 'rejected' | 'budget' | 'stopped';
  message: string;
  /** Dollars that may have been charged for a reply that never came. They count against the cap. */
  unaccounted?: number;
}

export type Answer = { id: string; usage: Usage } & ({ value: unknown } | { failure: Failure });

export interface PendingBatch {
  key: string;
  /** Null from just before the submission until its reply. */
  batchId: string | null;
  submittedAt: string;
  questionIds: string[];
}

/** Batches that were submitted and not yet collected, which must outlive the process. */
export interface BatchLedger {
  pending(): PendingBatch[];
  save(batch: PendingBatch): void;
  remove(key: string): void;
}

export type Environment = Readonly<Record<string, string | undefined>>;

export interface AskOptions {
  /** In dollars. Nothing is sent whose worst case could exceed it. */
  maxCost: number;
  /** Called once for each question, never two at a time. It returns, or resolves to, false for a wrong shape. */
  onAnswer: (answer: Answer) => unknown;
  signal?: AbortSignal;
  /** Unlike `signal`, it lets the requests that were sent finish, so that no paid answer is lost. */
  stop?: AbortSignal;
  onWaiting?: (text: string) => void;
}

export interface Backend {
  /** The likely cost. It makes no request. */
  estimate(questions: Question[]): Usage;
  ask(questions: Question[], options: AskOptions): Promise<Usage>;
}

export interface BackendOptions {
  env: Environment;
  model: string;
  /** The proxy for the API's address, if any. `claude` finds its own. */
  proxyFor?: (url: URL) => URL | null;
  /** `batch` needs one. */
  ledger?: BatchLedger;
  /** The interval between polls of a batch, and the max wait before a retry. */
  pollMs?: number;
  /** How long one request may take. */
  timeoutMs?: number;
}
