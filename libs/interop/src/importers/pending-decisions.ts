import { type Decision, derivedId, isSlug, SCOPES, slugify } from '@issueops/records';
import { z } from 'zod';
import { baseOf } from '../foreign-entry';
import { timeIn, unclearDates } from '../dates';
import { checked, type JsonImporter } from './importer';

const decision = z.object({
  slug: z.string(),
  what: z.string().trim().min(1),
  why: z.string().nullish(),
  alternatives: z.union([z.string(), z.array(z.string())]).nullish(),
  consequences: z.string().nullish(),
  scope: z.string().trim().toLowerCase().pipe(z.enum(SCOPES)).nullish(),
});
const schema = z.object({
  schema_version: z.literal(1),
  issue_number: z.int().positive().nullish(),
  entries: z.array(z.object({ saved_at: z.string().nullish(), decisions: z.array(decision) })),
});

/** The decisions that claude-issueops could not post. */
export const readPendingDecisions: JsonImporter = (json, { path }, now) => {
  if (!('schema_version' in json && 'entries' in json)) return null;
  const { issue_number: issue = null, entries } = checked(schema, json, 'a pending-decisions file');
  return {
    hasIdsFromText: true,
    remarks: unclearDates(entries.map(({ saved_at }) => saved_at)),
    entries: entries.flatMap(({ saved_at, decisions }) =>
      decisions.map(({ slug, what, why, alternatives, consequences, scope }): Decision => {
        const id = derivedId('pending', issue ?? '', slug, what, why ?? '');
        const lines = typeof alternatives === 'string' ? alternatives.split('\n') : (alternatives ?? []);
        return {
          ...baseOf(id, isSlug(slug) ? slug : slugify(slug), timeIn(saved_at ?? '') ?? now),
          kind: 'decision',
          issue,
          what,
          why: why ?? '',
          consequences: consequences ?? '',
          source: path,
          alternatives: lines.map((line) => line.replace(/^\s*[-*] /, '')),
          scope: (issue && scope) || 'issue',
        };
      }),
    ),
  };
};
