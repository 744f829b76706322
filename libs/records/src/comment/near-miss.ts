// A comment that was meant to hold a Decision, and does not have its exact form.
import type { Line } from '../markdown/visible-text';
import { DECISION_LABELS } from './blocks';
import { labelOf } from './fields';

/** A heading or bold lead that is the word Decision, perhaps with a number and a title. */
const HEADING = /^ {0,3}(?:#{1,6}|\*\*)[^\p{L}\p{N}]*decision(?: #?\d+)?\**(?: *:| +[–—-]|\s*$)/iu;
const LOOSE_LABEL = /^\W*(what|why)\**:/i;
const EXACT_HEADING = /^## Decision: [a-z0-9-]+\s*$/;
const titled = (label: string): string => `**${label.charAt(0).toUpperCase()}${label.slice(1)}:**`;

/** Why these lines, which are outside every record, were not read as the Decision that they look like. */
export function whyNotDecision(lines: readonly Line[]): string | undefined {
  const prose = lines.filter(({ literal }) => !literal);
  const heading = prose.find(({ text }) => HEADING.test(text));
  const labels = prose.flatMap((line) => labelOf(line) ?? []);
  const missing = DECISION_LABELS.filter((label) => !labels.includes(label));
  // What and Why alone are also how people describe a change.
  const hasFields = new Set(prose.flatMap(({ text }) => LOOSE_LABEL.exec(text)?.[1]?.toLowerCase() ?? [])).size === 2;
  const hasOtherSign =
    labels.includes('alternatives considered') || prose.some(({ text }) => /^\W*decision\b(?!-)/i.test(text));
  if (!heading && !(hasFields && hasOtherSign)) return undefined;
  const causes = [
    !EXACT_HEADING.test(heading?.raw ?? '') && 'its heading is not of the form `## Decision: a-short-slug`',
    missing.length > 0 && `it lacks ${missing.map(titled).join(', ')}`,
  ].filter(Boolean);
  return causes.join(', and ') || `${titled('what')} does not come right after its heading`;
}
