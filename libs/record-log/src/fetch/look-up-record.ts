import { type IssueKey, issueOfRef, type MemoryRecord } from '@issueops/records';
import { currentIssue, errorMessage, UsageError, type Workspace } from '@issueops/workspace';
import { allAdrs } from '../indexes/adr-index';
import { issueRecords } from '../indexes/log-index';
import { matchRecord, normalRef, NoSuchRecord } from '../read/find-record';
import { allRecords } from '../read/record-log';
import { pull } from './pull';
import { refreshRecords, tryRefresh } from './refresh-issue';

/** Finds a record of the log, or an ADR, by ref, id or slug. It asks GitHub only if the cache does not know it. */
export async function lookUpRecordOrAdr(
  workspace: Workspace,
  typed: string,
  near = currentIssue(workspace)?.key,
): Promise<MemoryRecord> {
  const named = issueOfRef(normalRef(typed));
  const likeliest = named ?? near;
  const find = (): MemoryRecord | null =>
    matchRecord(likeliest ? issueRecords(workspace, likeliest) : [], typed, near) ??
    matchRecord(allRecords(workspace), typed, near) ??
    matchRecord(allAdrs(workspace), typed);
  let record = find();
  if (!record && normalRef(typed).startsWith('adr/')) throw new NoSuchRecord(typed);
  // A bare slug means the current issue's record first, and that one may not be cached yet.
  const isBare = !typed.includes('/') && record?.id !== typed.trim();
  if (record && workspace.repository && isBare && near && record.issue !== near) {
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

/** The same, for a command that changes the record or links to it. Teammates' logs could not follow a link to a file. */
export async function lookUpRecord(workspace: Workspace, typed: string, near?: IssueKey): Promise<MemoryRecord> {
  const record = await lookUpRecordOrAdr(workspace, typed, near);
  if (record.delivery !== 'file') return record;
  throw new UsageError(
    `${record.ref} is read from ${record.source}, so it cannot be changed or linked here. To change or end it, edit that file or write an ADR that supersedes it.`,
  );
}
