import { CATEGORIES, type Decision, derivedId, type Entry, slugify } from '@issueops/records';
import { z } from 'zod';
import { baseOf, endingOf } from '../foreign-entry';
import { timeIn, unclearDates } from '../dates';
import { checked, type JsonImporter } from './importer';

const id = z.union([z.string(), z.number()]).transform(String);
const word = z.string().trim().toLowerCase();
const schema = z.object({
  decisions: z.array(
    z.object({
      id: id.nullish(),
      title: z.string().trim().min(1),
      content: z.string().nullish(),
      category: word.nullish(),
      status: word.pipe(z.enum(['active', 'superseded', 'archived'])).nullish(),
      timestamp: z.string().nullish(),
      supersedes: id.nullish(),
      tags: z.array(z.string()).nullish(),
    }),
  ),
});

/** claude-context-optimizer's decisions.json. */
export const readDecisionsJson: JsonImporter = (json, { path }, now) => {
  if (!('decisions' in json)) return null;
  const pairs = checked(schema, json, 'a decisions.json').decisions.map((item) => {
    const category = CATEGORIES.find((known) => known === item.category);
    // Every project has a dec_0001, so that id alone would not do.
    const id = derivedId('decisions-json', item.id ?? '', item.timestamp ?? '', item.title);
    const entry: Decision = {
      ...baseOf(id, slugify(item.title), timeIn(item.timestamp ?? '') ?? now),
      kind: 'decision',
      what: item.title,
      why: item.content ?? '',
      alternatives: [],
      consequences: '',
      category: category ?? 'general',
      tags: [...(item.tags ?? []), ...(item.category && !category ? [item.category] : [])],
      source: path,
    };
    return { item, entry };
  });
  const byId = new Map(pairs.map(({ item, entry }) => [item.id, entry]));
  const replaced = new Set<Entry>();
  for (const { item, entry } of pairs) {
    const old = item.supersedes ? byId.get(item.supersedes) : undefined;
    if (!old) continue;
    entry.links.push({ relation: 'supersedes', id: old.id, ref: old.slug });
    replaced.add(old);
  }
  const entries = pairs.flatMap(({ item: { status }, entry }): Entry[] => {
    if (status === 'archived') return [entry, endingOf(entry, 'archived', '')];
    return status === 'superseded' && !replaced.has(entry)
      ? [entry, endingOf(entry, 'archived', 'Superseded')]
      : [entry];
  });
  const remarks = unclearDates(pairs.map(({ item }) => item.timestamp));
  return { entries, remarks, isFlat: true, hasIdsFromText: true };
};
