import { clip, isFenced, oneLine, readMarkdown } from '@issueops/records';
import { allocate } from './allocate';

/** The lower a line's rank, the longer it is kept. */
const [GOAL, STEP, POINT, DETAIL] = [0, 1, 2, 3];
/** A line that would be cut shorter than this says too little to be worth keeping. */
const MIN_CHARS = { step: 32, other: 80 };
const SEPARATOR = '; ';
const HEADING = /^#{1,6} +/;
const NUMBERED = /^(?:\d+[.)]|(?:step|phase|task|part) \d+)/i;
const BULLET = /^[-*+] +/;
const BACKGROUND =
  /^(?:context|background|overview|summary|problem|goal|current|issues? found|why|rationale|benefits|notes?|risks?|examples?|edge cases|alternatives|(?:critical |key )?files|verif|test(?:ing| plan))/i;

interface PlanLine {
  text: string;
  rank: number;
  /** How many lines have come since the last heading or step. */
  depth: number;
}

/**
 * The plan on one line of at most `max` characters. Details are dropped first, so that its goal and last steps
 * survive.
 */
export function outlinePlan(plan: string, max: number): string {
  if (oneLine(plan).length <= max) return oneLine(plan);
  const all = linesOf(plan);
  const kept = new Set<PlanLine>();
  let room = max;
  const lastStep = all.findLast(({ rank }) => rank === STEP);
  for (const line of all.toSorted((a, b) => a.rank - b.rank || a.depth - b.depth)) {
    const min = Math.min(line.text.length, line.rank === STEP ? MIN_CHARS.step : MIN_CHARS.other);
    if ((room -= min + SEPARATOR.length) < 0 && kept.size > 0) break;
    kept.add(line);
    // The steps get their full length before any details are added.
    if (line === lastStep) room = max - lengthOf(kept);
  }
  const lines = all.filter((line) => kept.has(line));
  const missing = all.filter((line) => line.rank === STEP && !kept.has(line)).length;
  const more = missing > 0 ? `${SEPARATOR}and ${missing} more` : '';
  const claims = lines.map(({ text, rank }) => ({ length: text.length, weight: rank <= STEP ? 2 : 1 }));
  const shares = allocate(claims, max - more.length - SEPARATOR.length * (lines.length - 1));
  return lines.map(({ text }, at) => clip(text, shares[at] ?? 0)).join(SEPARATOR) + more;
}

const lengthOf = (lines: Set<PlanLine>): number =>
  [...lines].reduce((sum, { text }) => sum + Math.min(text.length, 2 * MIN_CHARS.other) + SEPARATOR.length, 0);

function linesOf(plan: string): PlanLine[] {
  const lines: PlanLine[] = [];
  let section: 'background' | 'step' | 'other' = 'other';
  let depth = 0;
  for (const { raw } of readMarkdown(plan).filter((line) => !isFenced(line))) {
    const plain = raw.replace(/\[([^[\]]*)\]\([^()]*\)/g, '$1').replace(/\*\*|`/g, '');
    const text = oneLine(plain).replace(HEADING, '').replace(BULLET, '').replace(/[:.]$/, '');
    if (!/[\p{L}\p{N}]/u.test(text) || text.startsWith('|')) continue;
    const isHeading = HEADING.test(plain);
    const isItem = NUMBERED.test(plain) || BULLET.test(plain);
    if (isHeading && lines.length > 0) {
      section = NUMBERED.test(text) ? 'step' : BACKGROUND.test(text) ? 'background' : 'other';
      depth = 0;
      // A heading such as "Changes" says nothing.
      if (section === 'background' || (section === 'other' && !plain.startsWith('###'))) continue;
    }
    let rank = DETAIL;
    // The goal is the title, and the sentence after it unless that only leads in to a list.
    if (lines.length === 0 || (lines.length === 1 && !isHeading && !isItem && !/:\s*$/.test(plain))) rank = GOAL;
    else if (isHeading) rank = section === 'step' ? STEP : POINT;
    else if (section === 'other' && NUMBERED.test(plain)) rank = STEP;
    else if (isItem && section !== 'background') rank = POINT;
    depth = rank === STEP || isHeading ? 0 : depth + 1;
    lines.push({ text, rank, depth });
  }
  return lines;
}
