import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';

const id = z.union([z.string(), z.number()]).transform(String);
const ASSOCIATIONS = [
  'OWNER',
  'MEMBER',
  'COLLABORATOR',
  'CONTRIBUTOR',
  'FIRST_TIME_CONTRIBUTOR',
  'FIRST_TIMER',
  'MANNEQUIN',
  'NONE',
] as const;

const CASE = z
  .object({
    number: z.int().positive(),
    kind: z.enum(['issue', 'pull']),
    title: z.string(),
    state: z.enum(['open', 'completed', 'not_planned', 'merged', 'closed']),
    posts: z.array(
      z.object({
        id,
        author: z.string(),
        association: z.enum(ASSOCIATIONS),
        bot: z.boolean().nullish(),
        type: z.enum(['body', 'comment', 'review', 'review_comment']),
        verdict: z.string().nullish(),
        path: z.string().nullish(),
        replyTo: id.nullish(),
        text: z.string(),
      }),
    ),
    labels: z.array(
      z.object({
        says: z.string(),
        kind: z.enum(['decision', 'directive']),
        settledBy: id,
        also: z.array(id).default([]),
      }),
    ),
  })
  .refine(
    ({ posts, labels }) =>
      labels
        .flatMap(({ settledBy, also }) => [settledBy, ...also])
        .every((cited) => posts.some((post) => post.id === cited)),
    'A label cites a post that is not in the thread.',
  );

export type Case = z.infer<typeof CASE> & { file: string };

export function readCases(folder: string): Case[] {
  const files = (existsSync(folder) ? readdirSync(folder) : []).filter((name) => name.endsWith('.json')).sort();
  if (files.length === 0) throw new Error(`${folder} holds no case. Name a folder of .json files.`);
  return files.map((file) => {
    try {
      return { ...CASE.parse(JSON.parse(readFileSync(join(folder, file), 'utf8').trim())), file };
    } catch (error) {
      const cause = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message;
      throw new Error(`${join(folder, file)} is not a case: ${cause}`, { cause: error });
    }
  });
}
