// A comment that was meant to hold a Decision, and does not have its exact form.
import type { Line } from '../markdown/visible-text';
import { DECISION_LABELS } from './blocks';
import { labelOf } from './fields';

const HEADING = /^ {0,3}(?:#{1,6} +\**|\*\*)decision\b\**(?: *[:–—-]|\s*$)/i;
const EXACT_HEADING = /^## Decision: [a-z0-9-]+\s*$/;
const titled = (label: string): string => `**${label.charAt(0).toUpperCase()}${label.slice(1)}:**`;

/** Why these lines, which are outside every record, were not read as the Decision that they look like. */
export function whyNotDecision(lines: readonly Line[]): string | undefined {
  const at = lines.findIndex(({ text, literal }) => !literal && HEADING.test(text));
  const labels = lines.slice(at + 1).flatMap((line) => labelOf(line) ?? []);
  const missing = DECISION_LABELS.filter((label) => !labels.includes(label));
  // Without a heading, only these two fields together are a sure sign.
  if (at < 0 && !(labels.includes('what') && labels.includes('alternatives considered'))) return undefined;
  const causes = [
    !EXACT_HEADING.test(lines[at]?.raw ?? '') && 'its heading is not of the form `## Decision: a-short-slug`',
    missing.length > 0 && `it lacks ${missing.map(titled).join(', ')}`,
  ].filter(Boolean);
  return causes.join(', and ') || `${titled('what')} does not come right after its heading`;
}
