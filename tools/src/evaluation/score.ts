import { type Chunk, detect } from '@issueops/extractor';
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

export interface DetectorScore extends Pick<Tally, 'drafts' | 'hits'> {
  detector: string;
}

export const share = (part: number, whole: number): number | null => (whole === 0 ? null : part / whole);

/** A draft or a record, by the message that it cites. */
interface Found {
  uuid: string;
  says: string;
}

const cites = (found: Pick<Found, 'uuid'>, { uuid, also }: Label): boolean => [uuid, ...also].includes(found.uuid);

export function scoreFile(file: string, candidates: Found[], labels: Label[]): FileScore {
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

/** A detector that gave no draft has no score. */
export function scoreDetectors(sessions: { path: string; own: Label[] }[]): DetectorScore[] {
  const drafts = sessions.flatMap(({ path, own }) =>
    detect(path).candidates.map(({ detector, evidence }) => ({
      detector,
      isHit: own.some((label) => cites(evidence, label)),
    })),
  );
  return [...new Set(drafts.map(({ detector }) => detector))].sort().map((detector) => {
    const own = drafts.filter((draft) => draft.detector === detector);
    return { detector, drafts: own.length, hits: own.filter(({ isHit }) => isHit).length };
  });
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
