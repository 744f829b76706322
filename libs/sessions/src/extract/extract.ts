import { basename } from 'node:path';
import { chooseBackend, detect, type ModelBackendName, NO_USAGE, type Usage } from '@issueops/extractor';
import { allRecords, asRecord, publishEntries } from '@issueops/record-log';
import type { IssueKey, MemoryRecord } from '@issueops/records';
import { Mining, withLock } from '@issueops/store';
import { errorMessage, UsageError, type Workspace } from '@issueops/workspace';
import { Bookmark } from './bookmark';
import { Drafting } from './drafting';
import { filingOf } from './filing';
import { draftAll, readFrom, report, type Run } from './run';
import { findTranscripts, workTrees } from './transcripts';
import { type Estimate, type Mined, mineWithModel, type ModelOptions } from './with-model';

type BackendName = ModelBackendName | 'offline';

export interface ExtractOptions
  extends Partial<Omit<ModelOptions, 'backend'>>, Pick<Run, 'since' | 'dryRun' | 'onProgress'> {
  /** Files and folders. With none, all of this repository's transcripts. */
  paths?: string[];
  backend?: BackendName | 'auto';
  /** Files every draft here, whatever its branch. */
  issue?: IssueKey;
  onBackend?: (name: BackendName, because: string) => void;
  /** How long to wait for another run that is asking a model. */
  waitMs?: number;
}

export interface Extracted {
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

/** Mines transcripts for drafts. An error in one file or chunk is reported, and the others are still mined. */
export async function extract(workspace: Workspace, options: ExtractOptions = {}): Promise<Extracted> {
  const { settings, state, env } = workspace;
  const { paths = [], since, dryRun, issue, onProgress, waitMs = 0 } = options;
  const wanted = options.backend ?? settings['extract.backend'];
  const { name: backend, because } = await chooseBackend(wanted, env).catch((error: unknown) => {
    throw new UsageError(errorMessage(error));
  });
  options.onBackend?.(backend, because);

  const roots = workTrees(workspace);
  const byModel = backend !== 'offline';
  const drafting = new Drafting(workspace, { byModel, dryRun });
  const fileUnder = filingOf(workspace, roots, { issue, online: byModel && !dryRun });
  const { files, problems } = findTranscripts(workspace, paths, roots, since);
  const run: Run = { workspace, files, roots, since, dryRun, drafting, fileUnder, problems, warnings: [], onProgress };
  const { model = settings['extract.model'], maxCost = settings['extract.maxCost'] } = options;
  const mine = (): Promise<Mined | null> =>
    backend === 'offline'
      ? mineWithDetectors(run).then(() => null)
      : mineWithModel(run, { ...options, backend, model, maxCost });
  // Two runs at once would pay for the same chunks.
  const mined = await (byModel && !dryRun ? withLock(state, 'mining', waitMs, mine) : mine());

  const entries = [...drafting.drafts.values()];
  // A detector's draft that only gained a tag is still a bare quotation, which waits for a person.
  const filed = entries.filter(({ id, issue }) => issue !== null && drafting.authored.has(id));
  if (byModel && !dryRun && settings.publish === 'auto' && filed.length)
    await publishEntries(workspace, filed, { unapproved: true });
  const records = new Map(dryRun || !entries.length ? [] : allRecords(workspace).map((record) => [record.id, record]));
  return {
    drafts: entries.map((entry) => ({ ...(records.get(entry.id) ?? asRecord(entry)), evidence: entry.evidence })),
    usage: mined?.usage ?? NO_USAGE,
    backend,
    estimate: mined?.estimate ?? null,
    transcripts: files.length,
    duplicates: drafting.duplicates,
    dropped: mined?.dropped ?? 0,
    problems: [...new Set(problems)],
    warnings: run.warnings,
  };
}
