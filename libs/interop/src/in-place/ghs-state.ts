import { derivedId, type Entry, isObject, itemsOf, type Note, slugify } from '@issueops/records';
import { baseOf, endingOf, isoTime } from '../foreign-entry';
import { hiddenJson } from './hidden-json';
import type { Origin } from './session-state';

export const GHS_LABEL = 'ghs:state';

const textOf = (value: unknown): string =>
  ['string', 'number', 'boolean'].includes(typeof value) ? String(value).trim() : '';

/** The repository-wide records in the body of a GitHubSkills state issue, not yet cleaned. */
export function readGhsState(body: string, origin: Origin): Entry[] {
  const state = hiddenJson(body, GHS_LABEL).at(-1);
  const slugs = new Set<string>();
  const note = (kind: Note['kind'], name: string, text: string, date: unknown): Note => {
    const id = derivedId(GHS_LABEL, kind, text);
    const plain = `ghs-${slugify(name)}`;
    const slug = slugs.has(plain) ? `${plain}-${id.slice(0, 8)}` : plain;
    slugs.add(slug);
    const createdAt = isoTime(date) ?? origin.createdAt;
    return { ...baseOf(id, slug, createdAt), ...origin, createdAt, kind, text, issue: 'repo', delivery: 'published' };
  };
  const rows = (key: string) => itemsOf(state?.[key]).filter(isObject);
  const directives = rows('decisions').flatMap(({ decision, value, date }) => {
    const name = textOf(decision);
    return name ? note('directive', name, [name, textOf(value)].filter(Boolean).join(': '), date) : [];
  });
  const blockers = rows('blockers').flatMap(({ blocker, affected_items, status, date }): Entry[] => {
    const name = textOf(blocker);
    if (!name) return [];
    const affected = itemsOf(affected_items).map(textOf).filter(Boolean).join(', ');
    const entry = note('blocker', name, affected ? `${name} (affects ${affected})` : name, date);
    return textOf(status).toUpperCase() === 'RESOLVED' ? [entry, endingOf(entry, 'resolved', '')] : [entry];
  });
  return [...directives, ...blockers];
}
