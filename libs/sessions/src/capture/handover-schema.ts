import { z } from 'zod';
import { parseObject } from '@issueops/records';

const issue = z.union([z.int().positive(), z.literal('repo')]);

/** `input` is JSON for `capture`, whose own schema checks it. */
const request = z.discriminatedUnion('do', [
  z.strictObject({
    do: z.literal('capture'),
    input: z.string(),
    issue: issue.optional(),
    close: z.boolean().optional(),
  }),
  // `decide` or `note`, as an input that holds one record.
  z.strictObject({ do: z.literal('record'), input: z.string(), issue: issue.optional() }),
  z.strictObject({ do: z.literal('withdraw'), refs: z.array(z.string()), to: z.enum(['discarded', 'draft']) }),
  // The command saved these entries in the outbox itself.
  z.strictObject({
    do: z.literal('send'),
    entries: z.array(z.strictObject({ id: z.string(), issue })),
    memory: z.boolean(),
  }),
]);

/** `checkout` stands for the work tree and its branch. It and `repository` are only compared with the hook's own. */
const schema = z.strictObject({ checkout: z.string(), repository: z.string().nullable(), request });

/** All that a sandboxed command can ask of a hook. It names no path, setting, repository or variable. */
export type HandoverRequest = z.infer<typeof request>;

export function parseHandover(text: string): z.infer<typeof schema> {
  const result = schema.safeParse(parseObject(text));
  if (result.success) return result.data;
  throw new Error('Nothing was recorded: the command and the plugin are of different releases. Update the older one.');
}
