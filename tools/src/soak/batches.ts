import type { IssueKey } from '@issueops/records';
import { pick, type Random } from '../rig';

const MAX_BATCH = 12;
const SESSION_RATE = 0.5;
const KILL_RATE = 0.2;
const SYNC_RATE = 0.15;
const SYNC_KILL_RATE = 0.5;

/** One run of the CLI. */
export interface Batch {
  args: string[];
  /** The records that it writes; none for a sync. */
  serials: number[];
  /** A session's notes share one comment on each issue, so they take the path that updates comments. */
  inSession: boolean;
  /** When it is killed, as a share of a usual run's length. */
  killAt: number | null;
}

/** A record's text, which the audit searches for so that it does not depend on the product's parser. */
export const textOf = (serial: number): string => `Soak record ${serial}.`;

export const serialsIn = (text: string): number[] =>
  [...text.matchAll(/Soak record (\d+)\./g)].map(([, serial]) => Number(serial));

export function planBatches(records: number, issues: IssueKey[], random: Random): Batch[] {
  const batches: Batch[] = [];
  const killAt = (rate: number): number | null => (random() < rate ? random() : null);
  for (let written = 0; written < records;) {
    const length = Math.min(records - written, 1 + Math.floor(random() * MAX_BATCH));
    const serials = Array.from({ length }, () => ++written);
    const decided = serials.filter(() => random() < 0.5);
    const input = {
      issue: pick(random, issues),
      decisions: decided.map((serial) => ({ slug: `choice-${serial}`, what: textOf(serial), why: 'It is simpler.' })),
      notes: serials
        .filter((serial) => !decided.includes(serial))
        .map((serial) => ({ kind: pick(random, ['learning', 'task', 'observation']), text: textOf(serial) })),
    };
    batches.push({
      args: ['capture', '--input', JSON.stringify(input)],
      serials,
      inSession: random() < SESSION_RATE,
      killAt: killAt(KILL_RATE),
    });
    if (random() < SYNC_RATE)
      batches.push({ args: ['sync'], serials: [], inSession: false, killAt: killAt(SYNC_KILL_RATE) });
  }
  return batches;
}
