import { isChecklistEntry, type MemoryRecord } from '@issueops/records';
import type { Outbox } from '@issueops/store';
import type { Workspace } from '@issueops/workspace';
import { deliver } from '../deliver/deliver';
import { dequeueIfPosted } from '../deliver/dequeue';
import { whileSending } from '../deliver/locks';
import { refreshRecords } from '../fetch/refresh-issue';
import { updateMemory } from '../memory';
import { matchRecord, NoSuchRecord } from '../read/find-record';
import { allRecords, targetsOf } from '../read/record-log';
import { discardUnconfirmed } from './unconfirmed';

type WithdrawTo = 'discarded' | 'draft';

export interface Withdrawn {
  ref: string;
  /** `published` if it turned out to be on GitHub already. */
  delivery: WithdrawTo | 'published';
  message: string | null;
}

/** If left in the queue, its retirement or link would be posted without a target, or would block every sync. */
function withdrawAmendments(outbox: Outbox, { id }: MemoryRecord, to: WithdrawTo): void {
  for (const { entry } of outbox.all()) {
    if (entry.kind !== 'amendment' || !targetsOf(entry).some((target) => target.id === id)) continue;
    if (to === 'discarded') outbox.remove(entry);
    else outbox.save({ entry: { ...entry, delivery: 'local' } });
  }
}

async function withdrawOne(
  workspace: Workspace,
  record: MemoryRecord,
  to: WithdrawTo,
  dryRun: boolean,
): Promise<Withdrawn> {
  const { outbox } = workspace;
  const { ref, issue } = record;
  if (to === 'discarded' && isChecklistEntry(record)) {
    if (dryRun) return { ref, delivery: to, message: null };
    discardUnconfirmed(workspace, record);
    return { ref, delivery: to, message: (await deliver(workspace, [issue])).problems[0] ?? null };
  }
  const item = outbox.find(record);
  const alreadyPosted = `GitHub already has it. \`issueops retire ${ref}\` archives it.`;
  const published: Withdrawn = { ref, delivery: 'published', message: alreadyPosted };
  if (!item) return published;
  if (dryRun) return { ref, delivery: to, message: null };
  const issues = item.attempted && issue ? await refreshRecords(workspace, issue).catch(() => null) : [];
  if (issues && dequeueIfPosted(workspace, issues, item)) return published;
  withdrawAmendments(outbox, record, to);
  outbox.save({ entry: { ...item.entry, delivery: 'draft' }, discarded: to === 'discarded' }, item.entry);
  const mayBePosted = 'GitHub did not say whether the failed post was stored. If it was, the record is still there.';
  return { ref, delivery: to, message: issues ? null : mayBePosted };
}

/** Takes queued records back after a failed post, as drafts or discarded. It also discards unconfirmed ones. */
export async function withdraw(
  workspace: Workspace,
  refs: string[],
  to: WithdrawTo,
  dryRun = false,
): Promise<Withdrawn[]> {
  const results = await whileSending(workspace, async () => {
    const records = allRecords(workspace);
    const targets = refs.map((ref) => {
      const record = matchRecord(records, ref);
      if (!record) throw new NoSuchRecord(ref);
      return record;
    });
    const withdrawn = [];
    for (const record of targets) withdrawn.push(await withdrawOne(workspace, record, to, dryRun));
    return withdrawn;
  });
  if (!dryRun) updateMemory(workspace);
  return results;
}
