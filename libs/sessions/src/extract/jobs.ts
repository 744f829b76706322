import type { Chunk, Exchange } from '@issueops/extractor';
import { derivedId, isObject } from '@issueops/records';
import type { Json, Mining } from '@issueops/store';
import type { Filing, Place } from './filing';

/** One chunk to ask a model about. */
export interface Job {
  /** The transcript's path, or the thread's name. */
  path: string;
  chunk: Chunk;
  /** Where its drafts go, if that does not depend on the branch of each turn. */
  place?: Place;
}

const isJob = (value: Json): value is Json & Job =>
  typeof value.path === 'string' && isObject(value.chunk) && Array.isArray(value.chunk.exchanges);

/** Tracks the chunks that are left to mine, and remembers those that are done. */
export class Jobs {
  /** Not yet sent to any model. */
  readonly fresh: Job[] = [];
  /** In a batch that an earlier run submitted. */
  readonly held: Job[];
  protected readonly done: Set<string>;
  private readonly taken: Set<string>;

  constructor(
    readonly mining: Mining,
    /** The command that mines this kind of source. */
    readonly command: string,
    isOurs: (job: Job) => boolean = () => true,
  ) {
    this.done = mining.doneExchanges();
    this.held = mining
      .pending()
      .flatMap(({ questionIds }) => questionIds.flatMap((id) => mining.savedJob(id, isJob) ?? []))
      .filter(isOurs);
    this.taken = new Set(this.held.flatMap(({ chunk }) => chunk.exchanges.map(({ id }) => id)));
  }

  /** Whether an exchange is done, or is in a job already. */
  readonly isDone = (id: string): boolean => this.done.has(id) || this.taken.has(id);

  add(job: Job): void {
    this.fresh.push(job);
    for (const { id } of job.chunk.exchanges) this.taken.add(id);
  }

  finish({ path, chunk }: Job): void {
    this.markDone(
      path,
      chunk.exchanges.map(({ id }) => id),
    );
  }

  /**
   * Records that this model refused the job, so that it is not paid to refuse again. Another model may still be asked.
   */
  decline({ path, chunk }: Job, model: string): void {
    this.markDone(
      path,
      chunk.exchanges.map(({ id }) => derivedId(id, model)),
    );
  }

  wasDeclined(id: string, model: string): boolean {
    return this.done.has(derivedId(id, model));
  }

  /** Call it once the model has been asked. */
  close(): void {
    this.mining.pruneJobs();
  }

  private markDone(path: string, ids: string[]): void {
    for (const id of ids) this.done.add(id);
    this.mining.updateProgress(path, ({ done }) => ({ done: [...new Set([...done, ...ids])] }));
  }
}

/** An exchange belongs where its last edit was made, or else where it ended. */
export async function placeOfExchange(exchange: Exchange | undefined, fileUnder: Filing): Promise<Place> {
  const turns = exchange?.turns ?? [];
  const editing = turns.findLast(({ activity }) => activity?.editedOn);
  const turn = editing ? { ...editing, branch: editing.activity?.editedOn ?? null } : turns.at(-1);
  return turn ? fileUnder(turn) : { issue: null };
}

/** One job for each run of exchanges on one branch, so that no branch's handoff describes another's work. */
export async function byBranch(job: Job, fileUnder: Filing): Promise<Job[]> {
  const { id, context, exchanges } = job.chunk;
  const stretches: { branch: string | null | undefined; exchanges: Exchange[] }[] = [];
  for (const exchange of exchanges) {
    const branch = (await placeOfExchange(exchange, fileUnder)).unconfirmedOn?.branch;
    const last = stretches.at(-1);
    if (last && last.branch === branch) last.exchanges.push(exchange);
    else stretches.push({ branch, exchanges: [exchange] });
  }
  if (stretches.length < 2) return [job];
  return stretches.map((stretch, index) => ({
    path: job.path,
    chunk: { id: derivedId(id, 'branch', index), context: index ? [] : context, exchanges: stretch.exchanges },
  }));
}

/** Two smaller jobs, for a chunk whose answer did not fit. None if it is one exchange. */
export function halves(job: Job): Job[] {
  const { id, context, exchanges, thread } = job.chunk;
  if (exchanges.length < 2) return [];
  const middle = Math.ceil(exchanges.length / 2);
  const [first, second] = [exchanges.slice(0, middle), exchanges.slice(middle)];
  const turnsOf = (part: Exchange[]): Chunk['context'] => part.flatMap(({ turns }) => turns);
  // Each half of a thread is shown the other, which may reverse it.
  const withSecond = thread && { ...thread, later: [...turnsOf(second), ...thread.later] };
  const before = thread ? [...context, ...turnsOf(first)] : turnsOf(first).slice(-1);
  return [
    { ...job, chunk: { id: derivedId(id, 1), context, exchanges: first, thread: withSecond } },
    { ...job, chunk: { id: derivedId(id, 2), context: before, exchanges: second, thread } },
  ];
}
