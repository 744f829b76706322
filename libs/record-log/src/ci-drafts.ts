import {
  clip,
  type Decision,
  defaultMetadata,
  derivedId,
  type Handoff,
  isSlug,
  type MemoryRecord,
  NOT_RECORDED,
  oneLine,
  slugify,
} from '@issueops/records';
import { type Outbox, unlessRefused } from '@issueops/store';
import type { Log } from '@issueops/workspace';
import { allRecords } from './read/record-log';

const LABEL = / · (Why|Rejected|Consequences): /;

/** A decision that a CI run proposes, as one readable line from which any clone can rebuild the same draft. */
export function proposalLine({ slug, what, why, alternatives, consequences }: Decision): string {
  const part = (label: string, text: string): string =>
    text && text !== NOT_RECORDED ? ` · ${label}: ${clip(oneLine(text), 400)}` : '';
  const rejected = alternatives.map((text) => part('Rejected', text)).join('');
  return `${slug}: ${clip(oneLine(what), 400)}${part('Why', why)}${rejected}${part('Consequences', consequences)}`;
}

function draftOf({ issue, createdAt }: Handoff, line: string): Decision {
  const [head = '', ...parts] = line.split(LABEL);
  const under = (label: string): string[] => parts.filter((_, at) => at % 2 === 1 && parts[at - 1] === label);
  const [, name = '', rest = ''] = /^(\S{1,80}): (.+)/.exec(head) ?? [];
  const [slug, what] = isSlug(name) ? [name, rest] : [slugify(head), head];
  return {
    id: derivedId('proposed', issue ?? '', what),
    slug,
    issue,
    author: null,
    createdAt,
    url: null,
    ...defaultMetadata(),
    delivery: 'draft',
    kind: 'decision',
    what,
    why: under('Why')[0] ?? NOT_RECORDED,
    alternatives: under('Rejected'),
    consequences: under('Consequences')[0] ?? NOT_RECORDED,
  };
}

/** Matches by id if the draft was approved, and by slug or text if someone recorded the decision separately. */
const isConfirmed = (draft: Decision, records: MemoryRecord[]): boolean =>
  records.some(
    (record) =>
      record.kind === 'decision' &&
      record.confirmed &&
      (record.id === draft.id ||
        (record.issue === draft.issue && (record.slug === draft.slug || record.what === draft.what))),
  );

/** Removes from each handoff the proposals that someone has confirmed, or that were discarded on this machine. */
export function withOpenProposals(outbox: Outbox, records: MemoryRecord[]): MemoryRecord[] {
  return records.map((record) => {
    if (record.kind !== 'handoff' || !record.proposals) return record;
    const isOpen = (draft: Decision): boolean => !isConfirmed(draft, records) && !outbox.find(draft)?.discarded;
    return { ...record, proposals: record.proposals.filter((line) => isOpen(draftOf(record, line))) };
  });
}

/** Makes a draft of each new proposal, and drops the draft of one that a teammate confirmed. True if it did either. */
export function syncCiDrafts(outbox: Outbox, records: MemoryRecord[]): boolean {
  let changed = false;
  for (const record of records) {
    if (record.kind !== 'handoff' || record.status !== 'active') continue;
    for (const draft of record.proposals?.map((line) => draftOf(record, line)) ?? []) {
      const [saved, confirmed] = [outbox.find(draft), isConfirmed(draft, records)];
      if (!saved && !confirmed) unlessRefused(() => outbox.saveAll([draft]));
      else if (saved && !saved.discarded && confirmed) unlessRefused(() => outbox.remove(draft));
      else continue;
      changed = true;
    }
  }
  return changed;
}

/** The whole log, after making drafts of what CI runs have proposed. */
export function allRecordsWithCiDrafts(log: Log): MemoryRecord[] {
  const records = allRecords(log);
  return syncCiDrafts(log.outbox, records) ? allRecords(log) : records;
}
