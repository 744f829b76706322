import { clip, oneLine } from '@issueops/records';
import { shareRoom } from './share-room';

/** The lower a line's rank, the longer it is kept. */
const [GOAL, STEP, POINT, DETAIL] = [0, 1, 2, 3];
/** With less than this, a line no longer says anything. */
const LEAST_LINE_CHARS = 45;
const CODE_BLOCK = /^[ \t]*```[^]*?(?:^[ \t]*```|$(?![^]))/gm;
const HEADING = /^#{1,6} +/;
const NUMBERED = /^(?:\d+[.)]|(?:step|phase|task|part) \d+)/i;
const BULLET = /^[-*+] +/;
const BACKGROUND =
  /^(?:context|background|overview|summary|problem|goal|current|issues? found|why|rationale|benefits|notes?|risks?|examples?|edge cases|out of scope|alternatives|verif|test(?:ing| plan))/i;

interface PlanLine {
  text: string;
  rank: number;
}

/** The plan on one line of at most `max` characters. Its details go first, so that its goal and last steps survive. */
export function outlinePlan(plan: string, max: number): string {
  if (oneLine(plan).length <= max) return oneLine(plan);
  let lines = linesOf(plan);
  const least = (): number => lines.reduce((sum, { text }) => sum + Math.min(text.length, LEAST_LINE_CHARS) + 2, 0);
  for (const rank of [DETAIL, POINT]) {
    const hasSteps = lines.filter((line) => line.rank > GOAL && line.rank < rank).length > 1;
    if (least() > max && hasSteps) lines = lines.filter((line) => line.rank < rank);
  }
  const fitting = Math.max(2, Math.floor((lines.length * max) / Math.max(max, least())));
  if (fitting < lines.length)
    lines = [...lines.slice(0, fitting - 1), { text: `and ${lines.length - fitting + 1} more`, rank: GOAL }];
  const claims = lines.map(({ text, rank }) => ({ length: text.length, weight: rank === GOAL ? 2 : 1 }));
  const shares = shareRoom(claims, max - 2 * lines.length);
  return lines.map(({ text }, at) => clip(text, shares[at] ?? 0)).join('; ');
}

function linesOf(plan: string): PlanLine[] {
  const lines: PlanLine[] = [];
  let section: 'background' | 'step' | 'other' = 'other';
  for (const line of plan.replace(CODE_BLOCK, '').split('\n')) {
    const plain = line.replace(/\[([^[\]]*)\]\([^()]*\)/g, '$1').replace(/\*\*|`/g, '');
    const text = oneLine(plain).replace(HEADING, '').replace(BULLET, '').replace(/[:.]$/, '');
    if (!/[\p{L}\p{N}]/u.test(text) || text.startsWith('|')) continue;
    const isHeading = HEADING.test(plain);
    const isItem = NUMBERED.test(plain) || BULLET.test(plain);
    if (isHeading && lines.length > 0)
      section = NUMBERED.test(text) ? 'step' : BACKGROUND.test(text) ? 'background' : 'other';
    // The title, and the first sentence if no step comes before it.
    const isOpening =
      lines.length === 0 ||
      (!isHeading && !isItem && section !== 'step' && lines.filter(({ rank }) => rank < DETAIL).length === 1);
    let rank = DETAIL;
    if (isOpening) rank = GOAL;
    else if (isHeading)
      rank = section === 'step' ? STEP : section === 'other' && plain.startsWith('###') ? POINT : DETAIL;
    else if (isItem && section !== 'background') rank = section === 'other' && NUMBERED.test(plain) ? STEP : POINT;
    lines.push({ text, rank });
  }
  return lines;
}
