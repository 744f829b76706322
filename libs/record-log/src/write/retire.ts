import { type Amendment, isChecklistEntry, isUnconfirmed, type MemoryRecord } from '@issueops/records';
import type { Workspace } from '@issueops/workspace';
import { deliver } from '../deliver/deliver';
import { updateMemory } from '../memory';
import { addRecords, type Outcome, withMasked } from './add-records';
import { maskedIn } from './masked';
import { namedRecords } from './named-records';
import { newAmendment } from './new-entry';
import { discardUnconfirmed } from './unconfirmed';

interface RetireOptions {
  reason?: string;
  dryRun?: boolean;
}

type Retirement = { target: MemoryRecord; result: Outcome } & (
  { action: 'skip' | 'discard-draft' | 'discard-unconfirmed' } | { action: 'amend'; amendment: Amendment }
);

function planRetirement(workspace: Workspace, target: MemoryRecord, reason: string): Retirement {
  if (target.status !== 'active' && !target.conflictsWith) {
    const message = `${target.ref} is already ${target.status}.`;
    return { target, action: 'skip', result: { outcome: 'skipped', record: target, message } };
  }
  const status = target.confirmed && (target.kind === 'blocker' || target.kind === 'task') ? 'resolved' : 'archived';
  const result: Outcome = { outcome: 'recorded', record: { ...target, status }, message: null };
  if (target.delivery === 'draft') return { target, result, action: 'discard-draft' };
  if (isChecklistEntry(target) || (isUnconfirmed(target) && !target.url))
    return { target, result, action: 'discard-unconfirmed' };
  const amendment = newAmendment(workspace, target, { status, reason });
  const masked = maskedIn({ reason }, workspace.secrets);
  return { target, result: withMasked(result, masked, 'in its comment on GitHub'), action: 'amend', amendment };
}

/**
 * Resolves each blocker or task, discards each draft or unconfirmed record, and archives anything else. Nothing changes
 * unless every ref names a record.
 */
export async function retireAll(
  workspace: Workspace,
  refs: string[],
  { reason = '', dryRun = false }: RetireOptions,
): Promise<Outcome[]> {
  const { outbox } = workspace;
  const plan = (await namedRecords(workspace, refs)).map((target) => planRetirement(workspace, target, reason));
  if (dryRun) return plan.map(({ result }) => result);

  for (const { action, target } of plan) {
    // Marked rather than deleted, so that it is not proposed again.
    const draft = action === 'discard-draft' && outbox.find(target);
    if (draft) outbox.save({ ...draft, discarded: true });
    if (action === 'discard-unconfirmed') discardUnconfirmed(workspace, target);
  }
  const amendments = plan.flatMap((step) => (step.action === 'amend' ? step.amendment : []));
  const records = amendments.length ? (await addRecords(workspace, [], { alongside: amendments })).records : [];
  if (amendments.length) updateMemory(workspace);
  const checklists = plan.flatMap(({ action, target }) => (action === 'discard-unconfirmed' ? [target.issue] : []));
  const [undelivered] = (await deliver(workspace, checklists)).problems;

  return plan.map((step) => {
    const { action, target, result } = step;
    if (action === 'discard-unconfirmed' && undelivered)
      return { ...result, message: `${undelivered} So far it is discarded only on this machine.` };
    if (step.action !== 'amend') return result;
    const problem = outbox.find(step.amendment)?.problem;
    const unsent = problem && `${problem} So far the change is only on this machine; \`issueops sync\` posts it.`;
    return {
      ...result,
      record: records.find(({ id }) => id === target.id) ?? result.record,
      message: [unsent, result.message].filter(Boolean).join(' ') || null,
    };
  });
}

export async function retire(workspace: Workspace, ref: string, options: RetireOptions): Promise<Outcome> {
  const [outcome] = await retireAll(workspace, [ref], options);
  return outcome as Outcome;
}
