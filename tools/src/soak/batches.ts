import type { IssueKey } from '@issueops/records';
import { pick, type Random } from '../rig';

const MAX_BATCH = 12;
const SESSION_RATE = 0.5;
const KILL_RATE = 0.2;
const SYNC_RATE = 0.15;
const SYNC_KILL_RATE = 0.5;
const CHANGE_RATE = 0.4;
const BRIEF_RATE = 0.15;
const CHANGES = ['supersede', 'supersede', 'retire', 'edit', 'tick'] as const;

export type Change = (typeof CHANGES)[number];

/** One run of the CLI, or one tick of a box. Which record a change is made to is only decided when its turn comes. */
export interface Batch {
  does: 'capture' | 'sync' | 'brief' | Change;
  issue: IssueKey;
  /** The texts that it writes. */
  serials: number[];
  /** Those of them that a capture writes as decisions. */
  decided: number[];
  /** A session's notes share one comment on each issue, so they take the path that updates comments. */
  inSession: boolean;
  /** When it is killed, as a share of a usual run's length. */
  killAt: number | null;
}

/** A record's text, which the audit searches for so that it does not depend on the product's parser. */
export const textOf = (serial: number): string => `Soak record ${serial}.`;

export const serialsIn = (text: string): number[] =>
  [...text.matchAll(/Soak record (\d+)\./g)].map(([, serial]) => Number(serial));

/** Writes the serials after `from`, up to `to`. */
export function planBatches(from: number, to: number, issues: IssueKey[], random: Random): Batch[] {
  const batches: Batch[] = [];
  const killAt = (rate: number): number | null => (random() < rate ? random() : null);
  let written = from;
  const add = (does: Batch['does'], length: number, killRate: number): void => {
    const serials = Array.from({ length: Math.min(length, to - written) }, () => ++written);
    const decided = serials.filter(() => random() < 0.5);
    const inSession = does === 'capture' && random() < SESSION_RATE;
    batches.push({ does, issue: pick(random, issues), serials, decided, inSession, killAt: killAt(killRate) });
  };
  while (written < to) {
    add('capture', 1 + Math.floor(random() * MAX_BATCH), KILL_RATE);
    const change = random() < CHANGE_RATE && written < to && pick(random, CHANGES);
    if (change) add(change, change === 'retire' ? 0 : 1, KILL_RATE);
    if (random() < SYNC_RATE) add('sync', 0, SYNC_KILL_RATE);
    if (random() < BRIEF_RATE) add('brief', 0, 0);
  }
  return batches;
}

export const slugOf = (serial: number): string => `choice-${serial}`;

/** The CLI's arguments. `target` is the ref of the record that a change is made to. */
export function argsOf({ does, issue, serials, decided }: Batch, target: string): string[] {
  const [serial = 0] = serials;
  const here = ['--issue', String(issue)];
  // Those on every third issue hold everywhere, and so are in every briefing.
  const scope = typeof issue === 'number' && issue % 3 === 0 ? 'cross-issue' : 'issue';
  switch (does) {
    case 'supersede':
      return ['decide', slugOf(serial), '--what', textOf(serial), '--supersedes', target, '--scope', scope, ...here];
    case 'retire':
      return ['retire', target, '--reason', 'It no longer holds.'];
    case 'edit':
      return ['edit', target, '--why', textOf(serial)];
    case 'capture': {
      const decisions = decided.map((each) => ({
        slug: slugOf(each),
        what: textOf(each),
        why: 'It is simpler.',
        scope,
      }));
      const notes = serials
        .filter((each) => !decided.includes(each))
        .map((each) => ({ kind: ['learning', 'task', 'observation'][each % 3], text: textOf(each) }));
      return ['capture', '--input', JSON.stringify({ issue, decisions, notes })];
    }
    default:
      return ['sync'];
  }
}
