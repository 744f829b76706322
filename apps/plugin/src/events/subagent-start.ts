import { subagentReminder } from '@issueops/lookup';
import { type Call, workspaceFor } from '../call';
import type { Reply } from '../protocol';

export function subagentStart(call: Call): Reply {
  return { context: subagentReminder(workspaceFor(call)) };
}
