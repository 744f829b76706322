import { errorMessage, type Workspace } from '@issueops/workspace';
import { allRecordsWithCiDrafts } from './ci-drafts';
import { deliver, saveRetryTime } from './deliver/deliver';
import { removeDuplicateComments } from './deliver/duplicate-comments';
import { updateStateBody } from './deliver/state-issue';
import type { Pulled } from './fetch/history';
import { pull, type PullOptions } from './fetch/pull';
import { updateIndexes } from './indexes/maintain';
import { planEscalation, updateMemory } from './memory';
import { allRecords } from './read/record-log';
import { moveRecentBranches } from './write/branch-records';
import { followRename } from './write/follow-rename';

export interface Synced {
  sent: number;
  /** Records still waiting for GitHub. */
  queued: number;
  /** Null in local mode, on a dry run, and when it failed. */
  fetched: Pulled | null;
  records: number;
  memory: { written: number; removed: number };
  problems: string[];
}

/** Sends the outbox, fetches the repository's records and updates memory. A step that fails does not stop the next. */
export async function sync(workspace: Workspace, options: PullOptions & { dryRun?: boolean } = {}): Promise<Synced> {
  const { cache, outbox, repository, settings } = workspace;
  const problems: string[] = [];
  const report = (error: unknown): null => {
    problems.push(errorMessage(error));
    saveRetryTime(cache, error);
    return null;
  };
  if (!options.dryRun) {
    await followRename(workspace).catch(report);
    await moveRecentBranches(workspace).catch(report);
  }
  const { sent, problems: unsent } = options.dryRun ? { sent: 0, problems: [] } : await deliver(workspace);
  problems.push(...unsent);
  const fetched = repository && !options.dryRun ? await pull(workspace, options).catch(report) : null;
  if (fetched && !fetched.paused && settings.publish !== 'never')
    await removeDuplicateComments(workspace).catch(report);
  const records = options.dryRun ? allRecords(workspace) : allRecordsWithCiDrafts(workspace);
  if (!options.dryRun) updateIndexes(workspace, { fullScan: true });
  const memory = options.dryRun ? planEscalation(workspace, records) : updateMemory(workspace, records);
  if (fetched && settings.publish !== 'never') await updateStateBody(workspace).catch(report);
  return {
    sent,
    queued: outbox.all().filter(({ entry }) => entry.delivery === 'queued').length,
    fetched,
    records: records.filter(({ delivery }) => delivery !== 'draft').length,
    memory: { written: memory?.write.length ?? 0, removed: memory?.remove.length ?? 0 },
    problems: [...new Set(problems)],
  };
}
