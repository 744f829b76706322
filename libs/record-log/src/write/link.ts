import type { Delivery, MemoryRecord, Relation, Target } from '@issueops/records';
import { UsageError, type Workspace } from '@issueops/workspace';
import { lookUpRecord } from '../fetch/look-up-record';
import { refreshRecords } from '../fetch/refresh-issue';
import { updateMemory } from '../indexes/memory';
import { NoSuchRecord } from '../read/find-record';
import { allRecords } from '../read/record-log';
import { addRecords } from './add-records';
import { newAmendment } from './new-entry';

/** These say the same from either end. */
const MUTUAL: Relation[] = ['related_to', 'contradicts'];

export interface Linked {
  outcome: 'recorded' | 'skipped';
  from: MemoryRecord;
  relation: Relation;
  to: MemoryRecord;
  /** Of the link itself. Null when it was there already. */
  delivery: Delivery | null;
  /** Why it is not on GitHub. */
  message: string | null;
}

const means = (target: Target, record: MemoryRecord): boolean => target.id === record.id || target.ref === record.ref;
const hasLink = (from: MemoryRecord, relation: Relation, to: MemoryRecord): boolean =>
  from.links.some((each) => each.relation === relation && means(each, to));

/** Whether `newer` replaces `older`, directly or through versions between them. */
function descendsFrom(log: MemoryRecord[], newer: MemoryRecord, older: MemoryRecord): boolean {
  const replacers = log.filter(({ links, confirmed }) => links.length && confirmed);
  const heirs = new Set([older]);
  for (const heir of heirs) for (const each of replacers) if (hasLink(each, 'supersedes', heir)) heirs.add(each);
  return heirs.has(newer);
}

function refuseUnsound(log: MemoryRecord[], from: MemoryRecord, relation: Relation, to: MemoryRecord): void {
  if (from === to) throw new UsageError(`${from.ref} cannot be linked to itself. Name two different records.`);
  const open = [from, to].find(({ confirmed }) => !confirmed);
  if (open) {
    const state = open.delivery === 'draft' ? 'a draft' : 'unconfirmed';
    throw new UsageError(`${open.ref} is ${state}. Approve it first: \`issueops publish ${open.ref}\`.`);
  }
  if (relation !== 'supersedes') return;
  const mend = `record it again with --supersedes ${to.ref}`;
  if (descendsFrom(log, to, from))
    throw new UsageError(`${to.ref} replaces ${from.ref}, so this would make a cycle. To bring it back, ${mend}.`);
  // Only a record that lost its slug has such a ref, and the fold lets it replace nothing.
  if (from.ref.includes('~'))
    throw new UsageError(`${from.ref} lost its slug to another record. To put it in force, ${mend}.`);
}

/** Relates one record to another, by an amendment on the first one's issue. */
export async function link(
  workspace: Workspace,
  fromRef: string,
  relation: Relation,
  toRef: string,
  { dryRun = false }: { dryRun?: boolean } = {},
): Promise<Linked> {
  const ends = [await lookUpRecord(workspace, fromRef), await lookUpRecord(workspace, toRef)] as const;
  // A teammate may have made this link, or its opposite, since the cache was filled.
  for (const issue of new Set(ends.map((end) => (end.delivery === 'published' ? end.issue : null)))) {
    if (workspace.repository && issue !== null) await refreshRecords(workspace, issue).catch(() => undefined);
  }
  const within = (records: MemoryRecord[], end: MemoryRecord): MemoryRecord => {
    const record = records.find(({ id, issue }) => id === end.id && issue === end.issue);
    if (!record) throw new NoSuchRecord(end.ref);
    return record;
  };
  const log = allRecords(workspace);
  const [from, to] = [within(log, ends[0]), within(log, ends[1])];
  refuseUnsound(log, from, relation, to);
  if (hasLink(from, relation, to) || (MUTUAL.includes(relation) && hasLink(to, relation, from))) {
    if (!dryRun) updateMemory(workspace, log);
    return { outcome: 'skipped', from, relation, to, delivery: null, message: null };
  }

  const amendment = newAmendment(workspace, from, { links: [{ relation, id: to.id, ref: to.ref }] });
  // Posting it would name a record that its owner has kept off GitHub.
  if (to.delivery === 'local') amendment.delivery = 'local';
  if (dryRun) return { outcome: 'recorded', from, relation, to, delivery: amendment.delivery, message: null };

  const { records } = await addRecords(workspace, [], { alongside: [amendment] });
  updateMemory(workspace, records);
  const unsent = workspace.outbox.find(amendment);
  return {
    outcome: 'recorded',
    from: records.find((record) => means(from, record)) ?? from,
    relation,
    to: records.find((record) => means(to, record)) ?? to,
    delivery: unsent?.entry.delivery ?? 'published',
    message: unsent?.problem ? `${unsent.problem} \`issueops sync\` posts the link later.` : null,
  };
}
