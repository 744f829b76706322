import { basename } from 'node:path';
import {
  addUsage,
  type Answer,
  candidatesFrom,
  isPriceKnown,
  type ModelBackendName,
  NO_USAGE,
  openBackend,
  type Question,
  questionFor,
  type Usage,
} from '@issueops/extractor';
import { proxyFor } from '@issueops/github';
import { count } from '@issueops/recall';
import { git, type GitContext } from '@issueops/workspace';
import { type ExistingRecords, existingRecords } from './existing-records';
import type { Place } from './filing';
import { byBranch, halves, type Job, type Jobs, placeOfExchange } from './jobs';
import { draftAll, type Run } from './run';
import { TranscriptJobs } from './transcript-jobs';

const MAX_SPLITS = 2;
/** When chunks are sent one at a time, the run stops after this many problems. */
const MAX_FAILURES = 3;

export interface Estimate extends Usage {
  backend: ModelBackendName;
  model: string;
  requests: number;
  maxCost: number;
  /** If false, the estimate uses a deliberately high price. */
  priceKnown: boolean;
}

export interface ModelOptions {
  backend: ModelBackendName;
  model: string;
  maxCost: number;
  /** Asked before anything is spent. */
  confirm?: (estimate: Estimate) => boolean | Promise<boolean>;
  /** If the user wrote fewer characters than this, the dialogue is left for a later run. */
  minUserChars?: number;
  signal?: AbortSignal;
  /** Sends nothing more, and waits for the answers to what was sent. */
  stop?: AbortSignal;
}

export interface Mined {
  estimate: Estimate;
  usage: Usage;
  /** Candidates that were malformed, or whose quote is not in the transcript or among a maintainer's words. */
  dropped: number;
  /** Dollars that may have been charged for replies that never came. */
  unaccounted: number;
  /** Something was left unsent because of `maxCost`. */
  overBudget: boolean;
  /** The model could not be reached, which may be transient. */
  unavailable: boolean;
}

const userChars = (jobs: Job[]): number =>
  jobs
    .flatMap(({ chunk }) => chunk.exchanges.flatMap(({ turns }) => turns))
    .reduce((sum, { by, text }) => sum + (by === 'user' ? text.length : 0), 0);

function nameOf({ path, chunk }: Job): string {
  if (chunk.thread) return path;
  const time = chunk.exchanges[0]?.turns[0]?.time;
  return `${path}, the part from ${time ?? `byte ${chunk.exchanges[0]?.resume.offset ?? 0}`}`;
}

/** Undefined for a repository with no files yet, where there is nothing to check a path against. */
function repositoryFiles({ checkout, env }: GitContext): string[] | undefined {
  const listed = git(checkout.root, env, ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  return listed ? listed.split('\0').filter(Boolean) : undefined;
}

export async function mineWithModel(
  run: Run,
  options: ModelOptions,
  jobs: Jobs = new TranscriptJobs(run),
): Promise<Mined> {
  const { workspace, problems, dryRun } = run;
  const { backend: name, model, maxCost, signal, stop, minUserChars = 0 } = options;
  const { mining } = jobs;
  const { env } = workspace;
  const backend = await openBackend(name, { env, model, ledger: mining, proxyFor: (url) => proxyFor(url, env) });
  if (jobs.held.length && name !== 'batch')
    problems.push(
      `A batch still holds ${count(jobs.held.length, 'chunk')}. \`${jobs.command} --backend batch\` collects it.`,
    );
  const first = name === 'batch' ? [...jobs.held] : [];
  for (const job of userChars(jobs.fresh) >= minUserChars ? jobs.fresh : [])
    first.push(...(run.handoffs ? await byBranch(job, run.fileUnder) : [job]));

  let existing: ExistingRecords | undefined;
  const placeOf = async ({ chunk, place }: Job): Promise<Place> =>
    place ?? placeOfExchange(chunk.exchanges.at(-1), run.fileUnder);
  const question = async (job: Job): Promise<Question> => {
    const place = await placeOf(job);
    existing ??= existingRecords(workspace);
    return questionFor(
      job.chunk,
      job.chunk.thread ? existing.ofThread(place) : existing.near(place),
      run.handoffs?.soFar(place),
    );
  };
  const questions = await Promise.all(first.map(question));
  const priceKnown = isPriceKnown(model);
  const requests = questions.length;
  const estimate = { ...backend.estimate(questions), backend: name, model, requests, maxCost, priceKnown };
  const mined: Mined = { estimate, usage: NO_USAGE, dropped: 0, unaccounted: 0, overBudget: false, unavailable: false };
  if (dryRun || (requests && (await options.confirm?.(estimate)) === false)) return mined;

  const unsent = new Map<string, number>();
  const files = repositoryFiles(workspace);
  let [answered, total] = [0, 0];
  const ask = async (round: Job[], asked: Question[], splits: number): Promise<void> => {
    const byId = new Map(round.map((job) => [job.chunk.id, job]));
    const again: Job[] = [];
    total += round.length;
    if (name === 'batch') for (const job of round) mining.saveJob(job.chunk.id, job);
    const onAnswer = async (answer: Answer): Promise<boolean> => {
      const job = byId.get(answer.id);
      if (!job) return true;
      run.onProgress?.(++answered, total, basename(job.path));
      if ('failure' in answer) {
        const { reason, message } = answer.failure;
        mined.unaccounted += answer.failure.unaccounted ?? 0;
        mined.overBudget ||= reason === 'budget';
        mined.unavailable ||= reason === 'unavailable' && !answer.failure.unaccounted && !answer.usage.dollars;
        const smaller = reason === 'truncated' && splits < MAX_SPLITS ? halves(job) : [];
        if (smaller.length) again.push(...smaller);
        else if (reason === 'budget' || reason === 'stopped') unsent.set(message, (unsent.get(message) ?? 0) + 1);
        else if (reason === 'refusal' && job.chunk.thread) {
          jobs.decline(job, model);
          problems.push(`${nameOf(job)}: The model declined to read it. Try another with --model.`);
        } else problems.push(`${nameOf(job)}: ${message}`);
        return true;
      }
      const checks = { existingRefs: existing?.refs, files, secrets: workspace.secrets, roots: run.roots };
      const result = await candidatesFrom(job.chunk, answer.value, checks);
      if (!result) {
        problems.push(`${nameOf(job)}: the model answered in the wrong shape.`);
        return false;
      }
      mined.dropped += result.dropped.length;
      await draftAll(run, job.path, result.candidates, job.place);
      const lastTurn = job.chunk.exchanges.at(-1)?.turns.at(-1)?.uuid ?? '';
      if (result.handoff) await run.handoffs?.save(await placeOf(job), result.handoff, lastTurn);
      jobs.finish(job);
      return true;
    };
    run.onProgress?.(answered, total, 'asking');
    const onWaiting = (text: string): void => run.onProgress?.(answered, total, text);
    const left = maxCost - mined.usage.dollars - mined.unaccounted;
    const usage = await backend.ask(asked, { maxCost: left, onAnswer, signal, stop, onWaiting });
    mined.usage = addUsage(mined.usage, usage);
    if (again.length) await askAll(again, splits + 1);
  };
  const askAll = async (round: Job[], splits: number, asked?: Question[]): Promise<void> => {
    if (!run.handoffs) return ask(round, asked ?? (await Promise.all(round.map(question))), splits);
    for (const job of round) {
      if (unsent.size || problems.length >= MAX_FAILURES) return;
      await ask([job], [await question(job)], splits);
      existing = undefined;
      run.drafting.reload();
    }
  };
  if (first.length) await askAll(first, 0, questions);
  for (const [message, chunks] of unsent) problems.push(`${count(chunks, 'chunk')} left for the next run. ${message}`);
  jobs.close();
  return mined;
}
