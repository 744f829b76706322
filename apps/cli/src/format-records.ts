import type { Linked, Outcome } from '@issueops/record-log';
import {
  clip,
  type Delivery,
  headline,
  isUnconfirmed,
  marksOf,
  type MemoryRecord,
  SEEMS_REVERSED,
} from '@issueops/records';
import { fail, remark } from './output';

const WHERE: Record<Delivery, string> = {
  draft: 'a draft',
  local: 'kept on this machine',
  queued: 'queued for GitHub',
  published: 'published',
  file: 'in a file',
};

function gist(record: MemoryRecord): string {
  if (record.kind !== 'handoff' || record.summary) return headline(record);
  return record.commits.at(-1)?.subject ?? `Changed ${record.files.join(', ')}`;
}

/** One line for each record, in columns. */
export function recordTable(records: MemoryRecord[]): string {
  const widest = (texts: string[]): number => texts.reduce((max, text) => Math.max(max, text.length), 0);
  const refWidth = Math.min(44, widest(records.map(({ ref }) => ref)));
  const kindWidth = widest(records.map(({ kind }) => kind));
  const line = (record: MemoryRecord): string => {
    const marks = [
      record.status !== 'active' && record.status,
      isUnconfirmed(record) && 'unconfirmed',
      record.delivery === 'file' ? record.source : record.delivery !== 'published' && record.delivery,
      record.maybeReversedBy && SEEMS_REVERSED,
      ...marksOf(record),
    ].filter(Boolean);
    const priority = 'priority' in record && record.priority ? `P${record.priority} ` : '';
    return `${record.ref.padEnd(refWidth)}  ${record.kind.padEnd(kindWidth)}  ${priority}${clip(gist(record), 120)}${marks.length ? ` [${marks.join(', ')}]` : ''}`;
  };
  return records.map(line).join('\n');
}

export function outcomeLine({ outcome, record }: Outcome, dryRun = false): string {
  if (outcome !== 'recorded') return `${outcome === 'skipped' ? 'Skipped' : 'Refused'} ${record.ref}`;
  if (dryRun)
    return `Would record ${record.ref}, ${record.delivery === 'queued' ? 'and post it' : WHERE[record.delivery]}`;
  return `Recorded ${record.ref}: ${(record.delivery === 'published' && record.url) || WHERE[record.delivery]}`;
}

export function retireLine({ outcome, record }: Outcome, dryRun = false): string {
  const became = record.confirmed ? record.status : 'discarded';
  return outcome === 'recorded' ? `${record.ref} ${dryRun ? 'would be' : 'is'} ${became}.` : '';
}

export function linkLine({ from, relation, to, delivery }: Linked, dryRun = false): string {
  const link = `${from.ref} ${relation} ${to.ref}`;
  if (!delivery) return `Already linked: ${link}`;
  if (dryRun) return `Would link ${link}, ${delivery === 'queued' ? 'and post it' : WHERE[delivery]}`;
  return `Linked ${link}: ${WHERE[delivery]}`;
}

/** The record as `--json` prints it after a write. */
export const writtenRecord = ({
  record,
  masked,
}: Pick<Outcome, 'record' | 'masked'>): MemoryRecord & Pick<Outcome, 'masked'> =>
  masked ? { ...record, masked } : record;

/** Says why anything was skipped, refused or left queued. A refusal fails the command. */
export function remarkOn(outcomes: Outcome[]): void {
  const messages = outcomes.flatMap(({ message }) => message || []);
  const isQueued = outcomes.some(({ outcome, record }) => outcome === 'recorded' && record.delivery === 'queued');
  remark(...messages);
  if (isQueued && messages.length && !messages.some((message) => message.includes('`issueops sync`')))
    remark('What is queued is posted by `issueops sync` or at the next session start.');
  if (outcomes.some(({ outcome }) => outcome === 'refused')) fail();
}

export const formatDollars = (amount: number): string => `$${amount.toFixed(amount > 0 && amount < 0.1 ? 4 : 2)}`;
