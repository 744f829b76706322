import { isEnding } from '@issueops/records';
import { errorMessage, type Workspace } from '@issueops/workspace';
import { allRecordsWithCiDrafts } from './ci-drafts';
import { adoptHeldRecords } from './deliver/assumed-repository';
import { deliver, saveRetryTime } from './deliver/deliver';
import { removeDuplicateComments } from './deliver/duplicate-comments';
import { updateStateBody } from './deliver/state-issue';
import type { Pulled } from './fetch/history';
import { pull, type PullOptions } from './fetch/pull';
import { escalatedAmong } from './indexes/escalated';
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

/** Sends the outbox and fetches the repository's records. A step that fails does not stop the next. */
export async function exchange(
  workspace: Workspace,
  options: PullOptions,
): Promise<Pick<Synced, 'sent' | 'fetched' | 'problems'>> {
  const { cache, outbox, repository, settings } = workspace;
  const problems: string[] = [];
  const report = (error: unknown): null => {
    problems.push(errorMessage(error));
    saveRetryTime(cache, error);
    return null;
  };

  await followRename(workspace).catch(report);
  await adoptHeldRecords(workspace).catch(report);
  await moveRecentBranches(workspace).catch(report);
  const { sent, problems: unsent } = await deliver(workspace);
  problems.push(...unsent);
  const result = repository ? await pull(workspace, options).catch(report) : null;
  if (result && settings.publish !== 'never') {
    if (!result.pulled.paused) await removeDuplicateComments(workspace, result.withCopies).catch(report);
    // The fetch may have found that what ended a record is gone.
    const endings = outbox.all().flatMap(({ entry, problem }) => (isEnding(entry) && !problem ? entry.issue : []));
    problems.push(...(await deliver(workspace, endings)).problems);
    await updateStateBody(workspace).catch(report);
  }
  return { sent, fetched: result?.pulled ?? null, problems: [...new Set(problems)] };
}

/** An exchange, and then one pass over the whole log, which also finds files that were changed by hand. */
export async function sync(workspace: Workspace, options: PullOptions & { dryRun?: boolean } = {}): Promise<Synced> {
  const { dryRun } = options;
  const { sent, fetched, problems } = dryRun
    ? { sent: 0, fetched: null, problems: [] }
    : await exchange(workspace, options);
  const records = dryRun ? allRecords(workspace) : allRecordsWithCiDrafts(workspace);
  if (!dryRun) updateIndexes(workspace, { fullScan: true });
  const memory = dryRun
    ? planEscalation(workspace, escalatedAmong(records))
    : updateMemory(workspace, { thorough: true });
  return {
    sent,
    queued: workspace.outbox.all().filter(({ entry }) => entry.delivery === 'queued' && !isEnding(entry)).length,
    fetched,
    records: records.filter(({ delivery }) => delivery !== 'draft').length,
    memory: { written: memory?.write.length ?? 0, removed: memory?.remove.length ?? 0 },
    problems,
  };
}
