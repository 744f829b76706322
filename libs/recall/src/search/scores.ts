import { type Kind, KINDS } from '@issueops/records';
import { bestFirst } from './best-first';
import type { Found } from './documents';
import { DAY_MS, DOCUMENT_MASK, hasDocument, type Part, postingsOf, ROW, type SearchIndex, tableOf } from './segment';

/** In days. Decisions and directives apply until someone ends them, so they do not decay. */
const HALF_LIFE: Record<Kind, number> = {
  decision: Infinity,
  directive: Infinity,
  pattern: 730,
  learning: 365,
  fix: 365,
  task: 180,
  blocker: 90,
  observation: 60,
  handoff: 30,
};
/** Age costs at most half the score, so that an old, relevant note beats a new, irrelevant one. */
const decay = (days: number, halfLife: number): number => 0.5 + 0.5 * 2 ** (-Math.max(0, days) / halfLife);
/** A superseded or retired record ranks just below an equal active one, since it may still answer "why not?". */
const INACTIVE_FACTOR = 0.9;

/** The factor by which a document's age and status lower its score. */
function scoreFactor(row: number, today: number): number {
  const factor = decay(today - (row >>> ROW.dayShift), HALF_LIFE[KINDS[row & ROW.kindMask] ?? 'decision']);
  return row & ROW.ended ? factor * INACTIVE_FACTOR : factor;
}

export interface Match {
  score: number;
  found: () => Found;
  holds: (term: string) => boolean;
}

interface OpenPart extends Part {
  table: Uint32Array;
  lists: Map<string, Uint32Array>;
  /** The position of its first document in the whole index. */
  first: number;
}

/** Adds up the documents' scores for a query, term by term. */
export class Scores {
  /** How many current documents there are. */
  readonly size: number;
  private readonly parts: OpenPart[];
  private readonly scores: Float64Array;
  private readonly scored: number[] = [];

  constructor({ parts }: SearchIndex) {
    let positions = 0;
    this.parts = parts.map((part) => {
      const table = tableOf(part.segment);
      return { ...part, table, lists: new Map(), first: (positions += table.length) - table.length };
    });
    this.size = parts.reduce((size, { outdated }) => size - outdated.size, positions);
    this.scores = new Float64Array(positions);
  }

  /** How many current documents hold the term. */
  count(term: string): number {
    let count = 0;
    for (const part of this.parts) {
      const list = listOf(part, term);
      count += list.length;
      if (list.length) for (const document of part.outdated) if (hasDocument(list, document)) count--;
    }
    return count;
  }

  /**
   * For each document that holds the term, adds the value that `byLevel` has for one of its posting's fractions. It is the
   * only loop over every match, and a hook runs it before V8 has optimized it, so it reads only local constants.
   */
  add(term: string, shift: number, byLevel: number[]): void {
    const [scores, scored, mask, levelMask] = [this.scores, this.scored, DOCUMENT_MASK, byLevel.length - 1];
    for (const part of this.parts) {
      const [list, first] = [listOf(part, term), part.first];
      for (let at = 0, end = list.length; at < end; at++) {
        const posting = list[at] ?? 0;
        const position = first + (posting & mask);
        const before = scores[position] ?? 0;
        const adds = byLevel[(posting >>> shift) & levelMask] ?? 0;
        if (before === 0 && adds > 0) scored.push(position);
        scores[position] = before + adds;
      }
    }
  }

  /** The documents that scored at least `min`, after what their age and status cost, highest first. */
  bestFirst(now: number, min = Number.MIN_VALUE): Generator<Match> {
    for (const { outdated, first } of this.parts) for (const document of outdated) this.scores[first + document] = 0;
    return bestFirst(this.scores, this.scored, min, (position, score) => {
      const part = this.parts.reduce((last, next) => (next.first <= position ? next : last));
      const document = position - part.first;
      return {
        score: score * scoreFactor(part.table[document] ?? 0, now / DAY_MS),
        found: () => part.foundAt(document),
        holds: (term) => hasDocument(listOf(part, term), document),
      };
    });
  }
}

function listOf({ segment, lists }: OpenPart, term: string): Uint32Array {
  const list = lists.get(term) ?? postingsOf(segment, term);
  lists.set(term, list);
  return list;
}
