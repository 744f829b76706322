import { z } from 'zod';
import { CATEGORIES, NOTE_KINDS, SCOPES } from '@issueops/records';
import { UsageError } from '@issueops/workspace';

const anyCase = <const T extends readonly [string, ...string[]]>(values: T) =>
  z.preprocess((value) => (typeof value === 'string' ? value.trim().toLowerCase() : value), z.enum(values));
const list = z.preprocess((value) => (typeof value === 'string' ? [value] : value), z.array(z.string())).default([]);

const common = {
  scope: anyCase(SCOPES).optional(),
  category: anyCase(CATEGORIES).optional(),
  tags: list,
  paths: list,
  forbid: list,
  supersedes: list,
};

const decision = z.strictObject({
  slug: z.string(),
  what: z.string(),
  why: z.string().optional(),
  alternatives: list,
  consequences: z.string().optional(),
  ...common,
});

const note = z.strictObject({
  kind: anyCase(NOTE_KINDS),
  text: z.string(),
  error: z.string().optional(),
  priority: z.int().positive().optional(),
  ...common,
});

const schema = z.strictObject({
  issue: z.union([z.int().positive(), z.literal('repo')]).optional(),
  decisions: z.array(decision).default([]),
  notes: z.array(note).default([]),
  handoff: z.strictObject({ summary: z.string().default(''), done: list, next: list, deadEnds: list }).optional(),
  /** Refs or ids of waiting drafts that the user approved. */
  drafts: list,
});

const EXAMPLE = '{"decisions":[{"slug":"use-sessions","what":"…","why":"…"}],"handoff":{"summary":"…","next":["…"]}}';

const invalid = (problem: string): UsageError =>
  new UsageError(`Nothing was recorded: the input ${problem}Expected, for example: ${EXAMPLE}`);

export function parseCaptureInput(text: string): z.infer<typeof schema> {
  let value: unknown;
  try {
    // Models often write null for a field that they have nothing for.
    value = JSON.parse(text, (key, field: unknown) => (key && field === null ? undefined : field));
  } catch (error) {
    throw invalid(`is not JSON (${(error as Error).message}). `);
  }
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw invalid(`has mistakes.\n${z.prettifyError(result.error)}\n`);
}
