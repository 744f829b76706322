import type { Env } from '@issueops/github';
import type { IssueKey } from '@issueops/records';
import type { Workspace } from '@issueops/workspace';
import { lookUpRecord } from '../fetch/look-up-record';
import { updateMemory } from '../memory';
import { addRecords, type Outcome } from './add-records';
import { destinationOf } from './destination';
import { maskedIn } from './masked';
import { type DecisionFields, newDecision, newNote, type NoteFields, type Origin } from './new-entry';
import type { PendingWrite } from './plan-records';

export type RecordFields = (DecisionFields | NoteFields) & { supersedes?: string[] };

export async function pendingWrite(workspace: Workspace, origin: Origin, fields: RecordFields): Promise<PendingWrite> {
  const entry = 'kind' in fields ? newNote(workspace, origin, fields) : newDecision(workspace, origin, fields);
  const replaces = [];
  for (const ref of fields.supersedes ?? [])
    replaces.push(await lookUpRecord(workspace, ref, origin.issue ?? undefined));
  return { entry, replaces, masked: maskedIn(fields, workspace.secrets) };
}

/** Records one decision or note. */
export async function record(
  workspace: Workspace,
  fields: RecordFields,
  options: { issue?: IssueKey; dryRun?: boolean },
): Promise<Outcome> {
  const sessionId = sessionIdOf(workspace.env);
  const origin: Origin = {
    issue: await destinationOf(workspace, options.issue, options),
    sessionId,
    branch: workspace.checkout.branch,
    ...(isRunByClaude(workspace.env) && { recordedBy: 'claude' }),
  };
  const { outcomes } = await addRecords(workspace, [await pendingWrite(workspace, origin, fields)], options);
  if (!options.dryRun) updateMemory(workspace);
  return outcomes[0] as Outcome;
}

/** The Claude Code session whose Bash tool runs this command. */
export function sessionIdOf(env: Env): string | undefined {
  return /^[\w-]{1,64}$/.exec(env.CLAUDE_CODE_SESSION_ID ?? '')?.[0];
}

export const isRunByClaude = (env: Env): boolean => Boolean(sessionIdOf(env) ?? env.CLAUDECODE);
