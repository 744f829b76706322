import { CATEGORIES, SCOPES } from '@issueops/records';
import { z } from 'zod';
import type { WrittenHandoff } from '../candidate';

const KINDS = ['decision', 'directive', 'learning', 'blocker', 'fix'] as const;

/** Every field is required, since models skip optional ones; evidence comes first. */
const PROPOSAL = z.strictObject({
  turn: z.number(),
  quote: z.string(),
  kind: z.enum(KINDS),
  statement: z.string(),
  why: z.string(),
  alternatives: z.array(z.string()),
  consequences: z.string(),
  error: z.string(),
  slug: z.string(),
  scope: z.enum(SCOPES),
  category: z.enum(CATEGORIES),
  tags: z.array(z.string()),
  paths: z.array(z.string()),
  forbid: z.array(z.string()),
  supersedes: z.string(),
});

/** What the model is asked for about a thread. */
export const THREAD_ANSWER: z.ZodType = z.strictObject({
  proposals: z.array(PROPOSAL.omit({ error: true }).extend({ kind: z.enum(['decision', 'directive']) })),
});

/** What the model is asked for about a session. */
export const ANSWER: z.ZodType = z.strictObject({
  proposals: z.array(PROPOSAL),
  handoff: z.strictObject({
    summary: z.string(),
    done: z.array(z.string()),
    next: z.array(z.string()),
    deadEnds: z.array(z.string()),
  }),
});

const anyCase = <const Values extends readonly string[]>(values: Values) =>
  z.string().trim().toLowerCase().pipe(z.enum(values));
const text = z.string().trim().catch('');
const texts = z
  .array(text)
  .catch([])
  .transform((items) => items.filter(Boolean));

/** What is accepted: only the kind, the statement and the quote are required. */
const ITEM = z.object({
  turn: z.coerce.number().catch(-1),
  quote: z.string(),
  kind: anyCase(KINDS),
  statement: z.string().trim().min(1),
  why: text,
  alternatives: texts,
  consequences: text,
  error: text,
  slug: text,
  scope: anyCase(SCOPES).catch('issue'),
  category: anyCase(CATEGORIES).catch('general'),
  tags: texts,
  paths: texts,
  forbid: texts,
  supersedes: text,
});

export type Item = z.infer<typeof ITEM>;

/** Each item, or what is wrong with it. Null if the answer is not a list of proposals. */
export function readItems(value: unknown): (Item | string)[] | null {
  const answer = z.object({ proposals: z.array(z.unknown()) }).safeParse(value);
  if (!answer.success) return null;
  return answer.data.proposals.map((proposal) => {
    const { data, error } = ITEM.safeParse(proposal);
    return data ?? error.issues.map(({ path, message }) => `${path.join('.') || 'proposal'}: ${message}`).join('; ');
  });
}

const WITH_HANDOFF = z.object({ handoff: z.object({ summary: text, done: texts, next: texts, deadEnds: texts }) });

/** Null if it is missing, malformed or empty. */
export function readHandoff(value: unknown): WrittenHandoff | null {
  const handoff = WITH_HANDOFF.safeParse(value).data?.handoff;
  return handoff && Object.values(handoff).some(({ length }) => length > 0) ? handoff : null;
}
