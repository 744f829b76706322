import { explain, UsageError } from '../errors';
import type { Env } from '../place/git';
import { readText } from '../settings/files';

/** The number of the pull request that started this Actions run. The rest of the payload may be stale. */
export async function eventPullRequest({ GITHUB_EVENT_PATH: path }: Env): Promise<number | null> {
  if (!path) return null;
  const { z } = await import('zod');
  const number = z.int().positive();
  const schema = z.union([
    z.object({ pull_request: z.object({ number }) }).transform((event) => event.pull_request.number),
    z.object({ issue: z.object({ number, pull_request: z.object({}) }) }).transform((event) => event.issue.number),
  ]);
  try {
    return schema.safeParse(JSON.parse(readText(path))).data ?? null;
  } catch (error) {
    throw new UsageError(`The event in GITHUB_EVENT_PATH cannot be read (${explain(error)}). Set the input "issue".`);
  }
}
