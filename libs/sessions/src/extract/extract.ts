import { basename } from 'node:path';
import { detect, type ModelBackendName, NO_USAGE, type Usage } from '@issueops/extractor';
import { chooseModel } from '@issueops/lookup';
import { allRecords, asRecord, publishEntries } from '@issueops/record-log';
import type { IssueKey, MemoryRecord } from '@issueops/records';
import { Mining, withLock } from '@issueops/store';
import { errorMessage, UsageError, type Workspace } from '@issueops/workspace';
import { Bookmark } from './bookmark';
import { Drafting } from './drafting';
import { filingOf } from './filing';
import { draftAll, readFrom, report, type Run } from './run';
import { type ThreadCounts, threadJobs } from './thread-jobs';
import { findTranscripts, workTrees } from './transcripts';
import { type Estimate, type Mined, mineWithModel, type ModelOptions } from './with-model';

type BackendName = ModelBackendName | 'offline';

export interface ExtractOptions
  extends Partial<Omit<ModelOptions, 'backend'>>, Pick<Run, 'since' | 'dryRun' | 'onProgress'> {
  /** What to mine. The default is transcripts. */
  from?: 'transcripts' | 'github';
  /** Files and folders. With none, all of this repository's transcripts. */
  paths?: string[];
  backend?: BackendName | 'auto';
  /** Files every draft here, whatever its branch. From GitHub, it is the only thread to mine. */
  issue?: IssueKey;
  onBackend?: (name: BackendName, because: string) => void;
  /** How long to wait for another run that is asking a model. */
  waitMs?: number;
}

/** The counts of threads are there only when threads were mined. */
export interface Extracted extends Partial<ThreadCounts> {
  /** With `publish: auto`, these may already be published. */
  drafts: MemoryRecord[];
  usage: Usage;
  backend: BackendName;
  /** Null for the offline back end. */
  estimate: Estimate | null;
  transcripts: number;
  duplicates: number;
  dropped: number;
  problems: string[];
  /** Lines that were skipped in a file that was otherwise mined. */
  warnings: string[];
}

async function mineWithDetectors(run: Run): Promise<void> {
  const { workspace, files, since, dryRun } = run;
  const mining = new Mining(workspace.state);
  for (const [at, path] of files.entries()) {
    run.onProgress?.(at, files.length, basename(path));
    try {
      const bookmark = new Bookmark(mining, path, 'detectors');
      const { candidates, end } = readFrom(run, path, bookmark.cursor, (options) => detect(path, options));
      await draftAll(run, path, candidates);
      if (!dryRun && !since) bookmark.moveTo(end);
    } catch (error) {
      report(run, path, error);
    }
  }
}

/** The number of the one thread to mine, if any. Throws for what cannot be done with threads. */
function threadOf(
  { paths, issue }: ExtractOptions,
  { name, because }: { name: BackendName; because: string },
): number | undefined {
  if (paths?.length) throw new UsageError('--from github takes no paths. To mine one thread, use --issue <number>.');
  if (issue === 'repo')
    throw new UsageError('With --from github, --issue takes the number of an issue or pull request.');
  if (name === 'offline')
    throw new UsageError(
      `Mining threads needs a model, and the back end is offline (${because}). Log in to \`claude\`, or set ANTHROPIC_API_KEY if your provider is Anthropic, and use the back end "auto".`,
    );
  return issue;
}

/** Mines transcripts, or threads on GitHub, for drafts. An error in one file or chunk is reported, and the others are still mined. */
export async function extract(workspace: Workspace, options: ExtractOptions = {}): Promise<Extracted> {
  const { settings, state } = workspace;
  const { paths = [], since, dryRun, issue, onProgress, waitMs = 0 } = options;
  const {
    name: backend,
    because,
    model,
  } = await chooseModel(workspace, options).catch((error: unknown) => {
    throw new UsageError(errorMessage(error));
  });
  const isGitHub = options.from === 'github';
  const thread = isGitHub ? threadOf(options, { name: backend, because }) : undefined;
  options.onBackend?.(backend, because);

  const roots = workTrees(workspace);
  const byModel = backend !== 'offline';
  const drafting = new Drafting(workspace, { byModel, dryRun });
  const fileUnder = filingOf(workspace, roots, { issue, online: byModel && !dryRun });
  const { files, problems } = isGitHub ? { files: [], problems: [] } : findTranscripts(workspace, paths, roots, since);
  const run: Run = { workspace, files, roots, since, dryRun, drafting, fileUnder, problems, warnings: [], onProgress };
  const { maxCost = settings['extract.maxCost'] } = options;
  const mine = async (): Promise<{ mined?: Mined; counts?: ThreadCounts }> => {
    if (backend === 'offline') return mineWithDetectors(run).then(() => ({}));
    const asking = { ...options, backend, model, maxCost };
    if (!isGitHub) return { mined: await mineWithModel(run, asking) };
    const { jobs, ...counts } = await threadJobs(run, model, thread);
    return { mined: await mineWithModel(run, asking, jobs), counts };
  };
  // Two runs at once would pay for the same chunks. Threads can take hours, and must not hold up checkpoints.
  const lock = isGitHub ? 'mining-threads' : 'mining';
  const { mined, counts } = await (byModel && !dryRun ? withLock(state, lock, waitMs, mine) : mine());

  const entries = [...drafting.drafts.values()];
  // A detector's draft that only gained a tag is still a bare quotation, which waits for a person. So
  // does every draft from a thread, since outsiders wrote part of what the model read.
  const filed = entries.filter(({ id, issue }) => issue !== null && drafting.authored.has(id));
  if (byModel && !isGitHub && !dryRun && settings.publish === 'auto' && filed.length)
    await publishEntries(workspace, filed, { unapproved: true });
  const records = new Map(dryRun || !entries.length ? [] : allRecords(workspace).map((record) => [record.id, record]));
  return {
    drafts: entries.map((entry) => ({ ...(records.get(entry.id) ?? asRecord(entry)), evidence: entry.evidence })),
    usage: mined?.usage ?? NO_USAGE,
    backend,
    estimate: mined?.estimate ?? null,
    transcripts: files.length,
    ...counts,
    duplicates: drafting.duplicates,
    dropped: mined?.dropped ?? 0,
    problems: [...new Set(problems)],
    warnings: run.warnings,
  };
}
