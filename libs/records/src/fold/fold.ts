import { withEdit } from '../content';
import type { Entry, Link, MemoryRecord, Target } from '../entry';
import { isEnding, isUnconfirmed } from '../predicates';
import { oldestFirst } from './order';
import { distinctEntries, Register } from './register';

/** The current state of the log, oldest record first. The order of `entries` does not matter. */
export function fold(entries: Entry[]): MemoryRecord[] {
  const distinct = distinctEntries(entries);
  const register = new Register(distinct.filter((entry) => entry.kind !== 'amendment'));
  const log = oldestFirst([...register.records, ...distinct.filter((entry) => entry.kind === 'amendment')]);
  const succession = new Succession();
  const maybeReversed: { replaced: MemoryRecord; by: MemoryRecord }[] = [];

  for (const entry of log) {
    if (entry.delivery === 'draft' || isEnding(entry)) continue;
    const record = entry.kind === 'amendment' ? register.find(entry.target, entry) : entry;
    // Someone may have confirmed a record before the entry that discards it was posted.
    if (!record || (isUnconfirmed(entry) && record.confirmed)) continue;
    if (entry.kind === 'amendment') {
      if (entry.changes) Object.assign(record, withEdit(record, entry));
      record.links = [...record.links, ...entry.links.filter((link) => !hasLink(record, link))];
      if (entry.status) record.status = entry.status;
      if (entry.status && entry.reason) record.retiredBecause = entry.reason;
    }
    if (record.delivery === 'draft' || register.lostTo.has(record)) continue;
    for (const link of entry.links) {
      const replaced = link.relation === 'supersedes' && register.find(link, entry);
      if (!replaced) continue;
      if (replaced.confirmed && !record.confirmed) maybeReversed.push({ replaced, by: record });
      else if (succession.add(record, replaced)) {
        replaced.supersededBy ??= targetOf(record);
        if (replaced.status === 'active') replaced.status = 'superseded';
      }
    }
  }

  // An ending only repeats what another entry says, so it matters once that entry is gone.
  for (const ending of log.filter(isEnding)) {
    const record = register.find(ending.target, ending);
    if (record?.status !== 'active') continue;
    const successor = ending.by && register.find(ending.by, ending);
    if (successor && (register.lostTo.has(successor) || !succession.add(successor, record))) continue;
    record.status = ending.status ?? 'superseded';
    if (ending.by) record.supersededBy = successor ? targetOf(successor) : ending.by;
    if (ending.reason) record.retiredBecause = ending.reason;
  }

  for (const [loser, winner] of register.lostTo) {
    if (loser.status !== 'active') continue;
    loser.status = 'superseded';
    if (isUnconfirmed(loser)) loser.supersededBy = targetOf(winner);
    else if (winner.status === 'active') loser.conflictsWith = targetOf(winner);
  }
  for (const { replaced, by } of maybeReversed)
    if (replaced.status === 'active' && by.status === 'active') replaced.maybeReversedBy = targetOf(by);
  return log.filter((entry) => entry.kind !== 'amendment');
}

function targetOf({ id, ref }: MemoryRecord): Target {
  return { id, ref };
}

function hasLink(record: MemoryRecord, link: Link): boolean {
  return record.links.some(({ relation, id, ref }) => relation === link.relation && id === link.id && ref === link.ref);
}

/** The graph of which record supersedes which. It never has a cycle. */
class Succession {
  private readonly successors = new Map<MemoryRecord, MemoryRecord[]>();
  private readonly replacers = new Set<MemoryRecord>();

  /** False if the link would close a cycle. */
  add(record: MemoryRecord, replaced: MemoryRecord): boolean {
    if (record === replaced || (this.replacers.has(replaced) && this.leadsTo(record, replaced))) return false;
    this.replacers.add(record);
    const known = this.successors.get(replaced);
    if (known) known.push(record);
    else this.successors.set(replaced, [record]);
    return true;
  }

  /** Links come oldest first, so `from` seldom has a successor yet and the search ends at once. */
  private leadsTo(from: MemoryRecord, to: MemoryRecord): boolean {
    const reached = new Set([from]);
    for (const record of reached) {
      if (record === to) return true;
      for (const successor of this.successors.get(record) ?? []) reached.add(successor);
    }
    return false;
  }
}
