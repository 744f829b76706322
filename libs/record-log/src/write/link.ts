import type { Delivery, MemoryRecord, Relation, Target } from '@issueops/records';
import { UsageError, type Workspace } from '@issueops/workspace';
import { lookUpRecord } from '../fetch/look-up-record';
import { tryRefresh } from '../fetch/refresh-issue';
import { updateMemory } from '../memory';
import { findAgain } from '../read/find-record';
import { allRecords } from '../read/record-log';
import { addRecords } from './add-records';
import { newAmendment } from './new-entry';

/** These relations mean the same in both directions. */
const SYMMETRIC: Relation[] = ['related_to', 'contradicts'];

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

const refersTo = (target: Target, record: MemoryRecord): boolean =>
  target.id === record.id || target.ref === record.ref;
const hasLink = (from: MemoryRecord, relation: Relation, to: MemoryRecord): boolean =>
  from.links.some((each) => each.relation === relation && refersTo(each, to));

/** Whether `newer` replaces `older`, directly or through versions between them. */
function descendsFrom(log: MemoryRecord[], newer: MemoryRecord, older: MemoryRecord): boolean {
  const replacers = log.filter(({ links, confirmed }) => links.length && confirmed);
  const chain = new Set([older]);
  for (const version of chain) for (const each of replacers) if (hasLink(each, 'supersedes', version)) chain.add(each);
  return chain.has(newer);
}

export function validateLink(log: MemoryRecord[], from: MemoryRecord, relation: Relation, to: MemoryRecord): void {
  if (from === to) throw new UsageError(`${from.ref} cannot be linked to itself. Name two different records.`);
  const unconfirmed = [from, to].find(({ confirmed }) => !confirmed);
  if (unconfirmed) {
    const state = unconfirmed.delivery === 'draft' ? 'a draft' : 'unconfirmed';
    throw new UsageError(`${unconfirmed.ref} is ${state}. Approve it first: \`issueops publish ${unconfirmed.ref}\`.`);
  }
  if (relation !== 'supersedes') return;
  const fix = `record it again with --supersedes ${to.ref}`;
  if (descendsFrom(log, to, from))
    throw new UsageError(`${to.ref} replaces ${from.ref}, so this would make a cycle. To bring it back, ${fix}.`);
  // Only a record that lost a slug conflict has `~` in its ref, and such a record cannot supersede anything.
  if (from.ref.includes('~'))
    throw new UsageError(`${from.ref} lost its slug to another record. To make it active, ${fix}.`);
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
  const posted = ends.filter(({ delivery }) => delivery === 'published').map(({ issue }) => issue);
  await tryRefresh(workspace, posted);
  const log = allRecords(workspace);
  const [from, to] = [findAgain(log, ends[0]), findAgain(log, ends[1])];
  validateLink(log, from, relation, to);
  if (hasLink(from, relation, to) || (SYMMETRIC.includes(relation) && hasLink(to, relation, from))) {
    if (!dryRun) updateMemory(workspace);
    return { outcome: 'skipped', from, relation, to, delivery: null, message: null };
  }

  const amendment = newAmendment(workspace, from, { links: [{ relation, id: to.id, ref: to.ref }] });
  // Posting it would name a record that its owner has kept off GitHub.
  if (to.delivery === 'local') amendment.delivery = 'local';
  if (dryRun) return { outcome: 'recorded', from, relation, to, delivery: amendment.delivery, message: null };

  const { records } = await addRecords(workspace, [], { alongside: [amendment] });
  updateMemory(workspace);
  const unsent = workspace.outbox.find(amendment);
  return {
    outcome: 'recorded',
    from: records.find((record) => refersTo(from, record)) ?? from,
    relation,
    to: records.find((record) => refersTo(to, record)) ?? to,
    delivery: unsent?.entry.delivery ?? 'published',
    message: unsent?.problem ? `${unsent.problem} \`issueops sync\` posts the link later.` : null,
  };
}
