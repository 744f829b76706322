import { type Chunk, type Cursor, type Exchange, readDigest } from '@issueops/extractor';
import { derivedId, isObject } from '@issueops/records';
import { type Json, Mining } from '@issueops/store';
import { Bookmark } from './bookmark';
import type { Filing, Place } from './filing';
import { readFrom, report, type Run } from './run';

/** One chunk to ask a model about. */
export interface Job {
  path: string;
  chunk: Chunk;
}

const isJob = (value: Json): value is Json & Job =>
  typeof value.path === 'string' && isObject(value.chunk) && Array.isArray(value.chunk.exchanges);

/** Tracks the chunks that are left to mine, and advances the cursors as they are done. */
export class Jobs {
  /** Not yet sent to any model. */
  readonly fresh: Job[] = [];
  /** In a batch that an earlier run submitted. */
  readonly held: Job[];
  private readonly mining: Mining;
  private readonly done: Set<string>;
  private readonly read = new Map<string, { bookmark: Bookmark; end: Cursor }>();

  constructor(private readonly run: Run) {
    const { workspace, files } = run;
    this.mining = new Mining(workspace.state);
    this.done = this.mining.doneExchanges();
    this.held = this.mining
      .pending()
      .flatMap(({ questionIds }) => questionIds.flatMap((id) => this.mining.savedJob(id, isJob) ?? []));
    const taken = new Set(this.held.flatMap(({ chunk }) => chunk.exchanges.map(({ id }) => id)));
    const isDone = (id: string): boolean => this.done.has(id) || taken.has(id);
    for (const path of files) {
      try {
        const bookmark = new Bookmark(this.mining, path, 'models');
        const { chunks, end } = readFrom(run, path, bookmark.cursor, (options) =>
          readDigest(path, { ...options, isDone }),
        );
        this.read.set(path, { bookmark, end });
        for (const chunk of chunks) {
          this.fresh.push({ path, chunk });
          for (const { id } of chunk.exchanges) taken.add(id);
        }
      } catch (error) {
        report(run, path, error);
      }
    }
  }

  finish({ path, chunk }: Job): void {
    const ids = chunk.exchanges.map(({ id }) => id);
    for (const id of ids) this.done.add(id);
    this.mining.updateProgress(path, ({ done }) => ({ done: [...new Set([...done, ...ids])] }));
  }

  /** Moves each cursor up to the first exchange that is still not done. */
  advance(): void {
    if (this.run.since) return;
    for (const [path, { bookmark, end }] of this.read) {
      const open = [...this.held, ...this.fresh]
        .flatMap((job) => (job.path === path ? job.chunk.exchanges : []))
        .filter(({ id }) => !this.done.has(id));
      bookmark.moveTo(open.reduce((first, { resume }) => (resume.offset < first.offset ? resume : first), end));
    }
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
export function halves({ path, chunk: { id, context, exchanges } }: Job): Job[] {
  if (exchanges.length < 2) return [];
  const first = exchanges.slice(0, Math.ceil(exchanges.length / 2));
  const lastTurn = first.at(-1)?.turns.slice(-1) ?? [];
  return [
    { path, chunk: { id: derivedId(id, 1), context, exchanges: first } },
    { path, chunk: { id: derivedId(id, 2), context: lastTurn, exchanges: exchanges.slice(first.length) } },
  ];
}
