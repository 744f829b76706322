import { issueOfRef, type MemoryRecord } from '@issueops/records';
import { currentIssue, errorMessage, UsageError, type Workspace } from '@issueops/workspace';
import { issueRecords } from '../indexes/log-index';
import { matchRecord, normalRef, NoSuchRecord } from '../read/find-record';
import { allRecords } from '../read/record-log';
import { pull } from './pull';
import { refreshRecords, tryRefresh } from './refresh-issue';

/** Finds a record by ref, id or slug, asking GitHub only if the cache does not know it. */
export async function lookUpRecord(
  workspace: Workspace,
  typed: string,
  near = currentIssue(workspace)?.key,
): Promise<MemoryRecord> {
  const named = issueOfRef(normalRef(typed));
  const likeliest = named ?? near;
  const find = (): MemoryRecord | null =>
    matchRecord(likeliest ? issueRecords(workspace, likeliest) : [], typed, near) ??
    matchRecord(allRecords(workspace), typed, near);
  let record = find();
  // A bare slug means the current issue's record first, and that one may not be cached yet.
  if (record && workspace.repository && !named && near && record.issue !== near && record.id !== typed.trim()) {
    await tryRefresh(workspace, [near]);
    record = find();
  }
  try {
    if (!record && workspace.repository && likeliest) record = await refreshRecords(workspace, likeliest).then(find);
    if (!record && workspace.repository && !named) record = await pull(workspace).then(find);
  } catch (error) {
    if (error instanceof UsageError) throw error;
    throw new Error(`${JSON.stringify(typed.slice(0, 100))} is not in the cache. ${errorMessage(error)}`, {
      cause: error,
    });
  }
  if (!record) throw new NoSuchRecord(typed);
  return record;
}
