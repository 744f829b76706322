import { z } from 'zod';
import { CATEGORIES, NOTE_KINDS, SCOPES } from '@issueops/records';
import { UsageError } from '@issueops/workspace';

const lowered = <const T extends readonly [string, ...string[]]>(values: T) =>
  z.preprocess((value) => (typeof value === 'string' ? value.trim().toLowerCase() : value), z.enum(values));
const list = z.preprocess((value) => (typeof value === 'string' ? [value] : value), z.array(z.string())).default([]);

const common = {
  scope: lowered(SCOPES).optional(),
  category: lowered(CATEGORIES).optional(),
  tags: list,
  paths: list,
  supersedes: list,
};

const schema = z.strictObject({
  issue: z.union([z.int().positive(), z.literal('repo')]).optional(),
  decisions: z
    .array(
      z.strictObject({
        slug: z.string(),
        what: z.string(),
        why: z.string().optional(),
        alternatives: list,
        consequences: z.string().optional(),
        ...common,
      }),
    )
    .default([]),
  notes: z
    .array(
      z.strictObject({
        kind: lowered(NOTE_KINDS),
        text: z.string(),
        error: z.string().optional(),
        priority: z.int().positive().optional(),
        ...common,
      }),
    )
    .default([]),
  handoff: z.strictObject({ summary: z.string().default(''), done: list, next: list, deadEnds: list }).optional(),
  /** Refs or ids of waiting drafts that the user approved. */
  drafts: list,
});

export type CaptureInput = z.infer<typeof schema>;

const EXAMPLE = '{"decisions":[{"slug":"use-sessions","what":"…","why":"…"}],"handoff":{"summary":"…","next":["…"]}}';

export function parseCaptureInput(text: string): CaptureInput {
  let value: unknown;
  try {
    // Models often write null for a field that they have nothing for.
    value = JSON.parse(text, (key, field: unknown) => (key && field === null ? undefined : field));
  } catch (error) {
    throw new UsageError(
      `Nothing was recorded: the input is not JSON (${(error as Error).message}). Expected, for example: ${EXAMPLE}`,
    );
  }
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new UsageError(
    `Nothing was recorded: the input has mistakes.\n${z.prettifyError(result.error)}\nExpected, for example: ${EXAMPLE}`,
  );
}
