import { derivedId, type Evidence, isObject } from '@issueops/records';
import type { Guard, Json, StateFolder } from './state-folder';

/** A file's size and a hash of its last bytes. If those bytes are still there, the file was only appended to. */
interface Seal {
  size: number;
  hash: string;
}

interface Cursor {
  offset: number;
  context: number;
  /** Identifies the file as it was when read. Cursors saved by older releases have none. */
  seal?: Seal;
}

/** How far one transcript or thread has been mined. */
export interface Progress {
  path: string;
  detectors?: Cursor;
  models?: Cursor;
  /** The exchanges that a model has already processed, whether before or after the cursor. */
  done: string[];
}

export interface PendingBatch {
  key: string;
  batchId: string | null;
  submittedAt: string;
  questionIds: string[];
}

const isSeal = (value: unknown): boolean => value === undefined || (isObject(value) && Number.isInteger(value.size));
const isCursor = (value: unknown): boolean =>
  value === undefined ||
  (isObject(value) && [value.offset, value.context].every(Number.isInteger) && isSeal(value.seal));
const isProgress = (value: Json): value is Json & Progress =>
  typeof value.path === 'string' && Array.isArray(value.done) && [value.detectors, value.models].every(isCursor);
const isBatch = (value: Json): value is Json & PendingBatch =>
  typeof value.key === 'string' && Array.isArray(value.questionIds);
const isEvidence = (value: Json): value is Json & { evidence: Evidence } =>
  isObject(value.evidence) && typeof value.evidence.quote === 'string';

/** What extraction must remember so that nothing is paid for, or proposed, twice. */
export class Mining {
  private readonly folder: string;
  private readonly progressFolder: string;

  /** Threads have their own progress and batches, since an earlier release would collect those as a transcript's. */
  constructor(
    private readonly state: StateFolder,
    private readonly of: 'transcripts' | 'threads' = 'transcripts',
  ) {
    this.folder = of === 'threads' ? 'mining/github' : 'mining';
    this.progressFolder = `${this.folder}/${of}`;
  }

  progress(path: string): Progress {
    return this.state.read(`${this.progressFolder}/${derivedId(path)}.json`, isProgress) ?? { path, done: [] };
  }

  updateProgress(path: string, change: (progress: Progress) => Partial<Progress>): void {
    const progress = this.progress(path);
    this.state.write(`${this.progressFolder}/${derivedId(path)}.json`, { ...progress, ...change(progress) });
  }

  /** Covers all transcripts, since a fork or a moved file repeats the same exchanges. */
  doneExchanges(): Set<string> {
    return new Set(this.state.readAll(this.progressFolder, isProgress).flatMap(({ done }) => done));
  }

  pending(): PendingBatch[] {
    return this.state.readAll(`${this.folder}/batches`, isBatch);
  }

  save(batch: PendingBatch): void {
    this.state.write(`${this.folder}/batches/${derivedId(batch.key)}.json`, batch, { durable: true });
  }

  remove(key: string): void {
    this.state.remove(`${this.folder}/batches/${derivedId(key)}.json`);
  }

  /** Saves a batch request's input until the result arrives: the transcript may have changed or gone by then. */
  saveJob(id: string, job: object): void {
    this.state.write(`${this.folder}/jobs/${id}.json`, job);
  }

  savedJob<T>(id: string, isJob: Guard<T>): T | null {
    return this.state.read(`${this.folder}/jobs/${id}.json`, isJob);
  }

  /** Deletes the jobs that no pending batch needs. */
  pruneJobs(): void {
    const wanted = new Set(this.pending().flatMap(({ questionIds }) => questionIds));
    for (const id of this.state.stems(`${this.folder}/jobs`))
      if (!wanted.has(id)) this.state.remove(`${this.folder}/jobs/${id}.json`);
  }

  /** Evidence is never posted, so it is kept here for after its draft is published. */
  keepEvidence(id: string, evidence: Evidence): void {
    this.state.write(`mining/evidence/${id}.json`, { evidence });
  }

  evidenceOf(id: string): Evidence | undefined {
    return this.state.read(`mining/evidence/${id}.json`, isEvidence)?.evidence;
  }

  /** Extraction never overwrites a draft that a person has edited. */
  markEdited(id: string): void {
    this.state.write(`mining/edited/${id}.json`, {});
  }

  editedIds(): Set<string> {
    return new Set(this.state.stems('mining/edited'));
  }

  /** Reads every file, which sets the damaged ones aside. */
  inspect(): void {
    this.doneExchanges();
    this.pending();
    this.state.readAll('mining/evidence', isEvidence);
    this.state.readAll(`${this.folder}/jobs`, (value): value is Json => isObject(value.chunk));
    if (this.of === 'transcripts') new Mining(this.state, 'threads').inspect();
  }
}
