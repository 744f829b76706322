import { subagentReminder } from '@issueops/lookup';
import { type Call, workspaceFor } from '../call';
import type { Reply } from '../protocol';

export async function subagentStart(call: Call): Promise<Reply> {
  return { context: subagentReminder(await workspaceFor(call)) };
}
