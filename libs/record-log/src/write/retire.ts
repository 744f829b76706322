import { isChecklistEntry, isUnconfirmed, type MemoryRecord } from '@issueops/records';
import type { Workspace } from '@issueops/workspace';
import { deliver } from '../deliver/deliver';
import { lookUpRecord } from '../fetch/look-up-record';
import { updateMemory } from '../memory';
import { addRecords, type Outcome } from './add-records';
import { newAmendment } from './new-entry';
import { discardUnconfirmed } from './unconfirmed';

/** Resolves a blocker or task, discards a draft or an unconfirmed record, and archives anything else. */
export async function retire(
  workspace: Workspace,
  ref: string,
  { reason = '', dryRun = false }: { reason?: string; dryRun?: boolean },
): Promise<Outcome> {
  const target = await lookUpRecord(workspace, ref);
  if (target.status !== 'active' && !target.conflictsWith) {
    return { outcome: 'skipped', record: target, message: `${target.ref} is already ${target.status}.` };
  }
  const status = target.confirmed && (target.kind === 'blocker' || target.kind === 'task') ? 'resolved' : 'archived';
  const retired: MemoryRecord = { ...target, status };
  if (dryRun) return { outcome: 'recorded', record: retired, message: null };
  if (target.delivery === 'draft') {
    // Marked rather than deleted, so that it is not proposed again.
    const item = workspace.outbox.find(target);
    if (item) workspace.outbox.save({ ...item, discarded: true });
    return { outcome: 'recorded', record: retired, message: null };
  }
  if (isChecklistEntry(target) || (isUnconfirmed(target) && !target.url)) {
    discardUnconfirmed(workspace, target);
    const { problems } = await deliver(workspace, [target.issue]);
    const message = problems[0] ? `${problems[0]} So far it is discarded only on this machine.` : null;
    return { outcome: 'recorded', record: retired, message };
  }
  const amendment = newAmendment(workspace, target, { status, reason });
  const { records } = await addRecords(workspace, [], { alongside: [amendment] });
  updateMemory(workspace);
  const record = records.find(({ id }) => id === target.id) ?? retired;
  const problem = workspace.outbox.find(amendment)?.problem;
  const message = problem ? `${problem} So far the change is only on this machine; \`issueops sync\` posts it.` : null;
  return { outcome: 'recorded', record, message };
}
