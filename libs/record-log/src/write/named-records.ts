import { fold, type MemoryRecord } from '@issueops/records';
import type { Workspace } from '@issueops/workspace';
import { lookUpRecord } from '../fetch/look-up-record';
import { allRecords } from '../read/record-log';

/** The records that these refs or ids name, each once. It throws if any names none. */
export async function namedRecords(workspace: Workspace, refs: string[]): Promise<MemoryRecord[]> {
  // An id does not say which issue to read, so several ids share one reading of the whole log.
  const log = refs.filter((ref) => !ref.includes('/')).length > 1 ? allRecords(workspace) : [];
  const drafts = fold(workspace.outbox.drafts().map(({ entry }) => entry));
  const named = new Map<string, MemoryRecord>();
  for (const ref of refs) {
    const found = log.find(({ id }) => id === ref) ?? (await lookUpRecord(workspace, ref));
    // A teammate who mined the same words gets the same id. Discarding our draft must not archive their record.
    const record = (found.delivery !== 'draft' && drafts.find(({ id }) => id === ref)) || found;
    named.set(`${record.issue} ${record.id}`, record);
  }
  return [...named.values()];
}
