import type { Chunk } from '@issueops/extractor';
import { oneLine } from '@issueops/records';
import type { Label } from './labels';

export interface Tally {
  drafts: number;
  /** Drafts that cite a labelled message. */
  hits: number;
  labels: number;
  /** Labels that some draft cites. */
  found: number;
}

export interface FileScore extends Tally {
  file: string;
  misses: string[];
  falseHits: string[];
}

export const share = (part: number, whole: number): number | null => (whole === 0 ? null : part / whole);

/** A draft or a record, by the message that it cites. */
interface Found {
  uuid: string;
  says: string;
}

export function scoreFile(file: string, candidates: Found[], labels: Label[]): FileScore {
  const cites = (found: Found, { uuid, also }: Label): boolean => [uuid, ...also].includes(found.uuid);
  const misses = labels.filter((label) => !candidates.some((candidate) => cites(candidate, label)));
  const falseHits = candidates.filter((candidate) => !labels.some((label) => cites(candidate, label)));
  return {
    file,
    drafts: candidates.length,
    hits: candidates.length - falseHits.length,
    labels: labels.length,
    found: labels.length - misses.length,
    misses: misses.map(({ quote }) => oneLine(quote)),
    falseHits: falseHits.map(({ says }) => oneLine(says)),
  };
}

export function total(scores: Tally[]): Tally {
  const sum = (key: keyof Tally): number => scores.reduce((count, score) => count + score[key], 0);
  return { drafts: sum('drafts'), hits: sum('hits'), labels: sum('labels'), found: sum('found') };
}

export function quotesHeld(chunks: Chunk[], labels: Label[]): number {
  const turns = chunks.flatMap(({ exchanges }) => exchanges.flatMap((exchange) => exchange.turns));
  const dialogue = oneLine(turns.map(({ text }) => text).join('\n'));
  return labels.filter(({ quote }) => dialogue.includes(oneLine(quote))).length;
}
