import type { PageRecord } from '@issueops/interop';
import type { Relation } from '@issueops/records';

/** How a link reads from the record that has it, and from its target. */
export const RELATION_LABELS: Record<Relation | 'may_supersede', [string, string]> = {
  supersedes: ['replaces', 'replaced by'],
  may_supersede: ['may replace', 'may be replaced by'],
  related_to: ['related to', 'related to'],
  causes: ['causes', 'caused by'],
  solves: ['solves', 'solved by'],
  depends_on: ['depends on', 'needed by'],
  contradicts: ['contradicts', 'contradicted by'],
  extends: ['extends', 'extended by'],
  example_of: ['example of', 'has example'],
};

const NAMES: Record<string, string> = { api: 'API', ui_ux: 'UI/UX' };

export const nameOf = (word: string): string =>
  NAMES[word] ?? word.charAt(0).toUpperCase() + word.slice(1).replaceAll('_', ' ');

export const pluralise = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export const dayOf = ({ createdAt }: PageRecord): string => createdAt.slice(0, 10);
