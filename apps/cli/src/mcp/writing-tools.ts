import type { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { link, record, type RecordFields, retire } from '@issueops/record-log';
import { CATEGORIES, NOTE_KINDS, redact, RELATIONS, SCOPES, slugify } from '@issueops/records';
import { UsageError } from '@issueops/workspace';
import { linkLine, outcomeLine, retireLine } from '../format-records';
import { answer } from './answer';
import { issueInput, refInput } from './inputs';

const recordInput = () =>
  z.strictObject({
    kind: z.enum(['decision', ...NOTE_KINDS]),
    text: z.string().min(1).describe('What was decided, or what the note says'),
    slug: z.string().optional().describe('Decision: its name, such as use-sessions. Default: made from the text'),
    why: z.string().optional().describe('Decision: the reason'),
    alternatives: z.array(z.string()).optional().describe('Decision: rejected options, each "option -> why not"'),
    consequences: z.string().optional().describe('Decision: what follows from it'),
    error: z.string().optional().describe('Fix: the error that it cures'),
    priority: z.number().int().min(1).max(999_999_999).optional().describe('Task: 1 is the most urgent'),
    issue: issueInput(),
    scope: z.enum(SCOPES).optional().describe('cross-issue also reaches the briefings of other issues'),
    category: z.enum(CATEGORIES).optional(),
    paths: z.array(z.string()).optional().describe('Files or globs that it applies to'),
    forbid: z.array(z.string()).optional().describe('Decision or directive: exact text that must not be added'),
    tags: z.array(z.string()).optional().describe('The words that a future task would use when this should come up'),
    supersedes: z.array(refInput()).max(20).optional().describe('The records that it reverses'),
  });

/** A field that does not apply to the kind is an error, so that nothing is dropped silently. */
function fieldsOf(input: z.infer<ReturnType<typeof recordInput>>, secrets: string[]): RecordFields {
  const { kind, text, slug, why, alternatives, consequences, error, priority } = input;
  const { scope, category, paths, forbid, tags, supersedes } = input;
  const common = { scope, category, paths, forbid, tags, supersedes };
  const foreign = kind === 'decision' ? { error, priority } : { slug, why, alternatives, consequences };
  const stray = Object.entries(foreign).find(([, value]) => (Array.isArray(value) ? value.length : value))?.[0];
  if (stray) throw new UsageError(`A ${kind} has no "${stray}". Leave it out, or put it in the text.`);
  return kind === 'decision'
    ? { ...common, slug: slug || slugify(redact(text, secrets)), what: text, why, alternatives, consequences }
    : { ...common, kind, text, error, priority };
}

/** All three can end a record that is in force, `record` and `link` by superseding it. */
const annotations = { readOnlyHint: false, destructiveHint: true, idempotentHint: true };

export function addWritingTools(server: McpServer): void {
  server.registerTool(
    'record',
    {
      description: 'Record a decision or note that the user has agreed to. It is posted on the GitHub issue.',
      inputSchema: recordInput(),
      annotations,
    },
    (input) =>
      answer(async (workspace) => {
        const fields = fieldsOf(input, [...workspace.secrets]);
        const outcome = await record(workspace, fields, { issue: input.issue });
        if (outcome.outcome === 'refused') throw new Error(outcome.message ?? outcomeLine(outcome));
        return [outcomeLine(outcome), outcome.message];
      }),
  );

  server.registerTool(
    'link',
    {
      description: 'Relate two records, read as "from relation to". supersedes ends the second one.',
      inputSchema: z.strictObject({ from: refInput(), relation: z.enum(RELATIONS), to: refInput() }),
      annotations,
    },
    ({ from, relation, to }) =>
      answer(async (workspace) => {
        const linked = await link(workspace, from, relation, to);
        return [linkLine(linked), linked.message];
      }),
  );

  server.registerTool(
    'retire',
    {
      description: 'Resolve a blocker or task, discard a draft, or archive any other record.',
      inputSchema: z.strictObject({ ref: refInput(), reason: z.string().optional() }),
      annotations,
    },
    ({ ref, reason }) =>
      answer(async (workspace) => {
        const outcome = await retire(workspace, ref, { reason });
        return [retireLine(outcome), outcome.message];
      }),
  );
}
