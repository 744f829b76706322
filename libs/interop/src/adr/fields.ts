import { type Document, isPlainHeading } from './document';
import { bodyOf } from './outline';
import type { Role } from './vocabulary';

type Field = 'what' | 'why' | 'consequences' | 'aside';

const FIELDS: Partial<Record<Role, Field>> = {
  what: 'what',
  consequences: 'consequences',
  why: 'why',
  options: 'why',
  rejected: 'why',
  status: 'aside',
  date: 'aside',
  history: 'aside',
  succession: 'aside',
  metadata: 'aside',
  links: 'aside',
};

const Y_STATEMENT = /in the context of[^]{0,1500}?we\s+(?:have\s+)?decided/i;

/** Nothing is dropped: a section with no field of its own stays, under its heading, with the one before it. */
export function fieldsOf({ head, sections }: Document): Record<Field, string[]> {
  const fields: Record<Field, string[]> = { what: [], why: [], consequences: [], aside: [] };
  const hasDecision = sections.some(({ role }) => role === 'what');
  for (const body of head.map(bodyOf)) {
    const isDecision = !sections.length || (!hasDecision && Y_STATEMENT.test(body.slice(0, 5000)));
    fields[isDecision ? 'what' : 'aside'].push(body);
  }
  let field: Field = 'why';
  let level = Infinity;
  for (const section of sections) {
    const { role } = section;
    const isSummary = role === 'summary' && !hasDecision;
    const named = isSummary ? 'what' : role && FIELDS[role];
    // Below an option, "Consequences" are that option's and not the decision's.
    if (named && (section.level <= level || field !== 'why')) [field, level] = [named, section.level];
    else if (section.level <= level && (field === 'aside' || (field === 'what' && !hasDecision))) field = 'why';
    const heading = isPlainHeading(section) && named === field ? '' : `${section.heading}:`;
    fields[field].push(`${heading}\n${bodyOf(section)}`.trim());
  }
  return fields;
}
