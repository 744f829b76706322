import { recallForFile } from '@issueops/lookup';
import { type Call, updateSession, workspaceFor } from '../call';
import type { Reply } from '../protocol';
import { startBackground } from '../start-background';

export async function postToolUse(call: Call): Promise<Reply> {
  const { payload } = call;
  if (payload.file) return { context: recallForFile(await workspaceFor(call), payload, payload.file) };
  // Otherwise this was a push or a new pull request. Teammates can now see the work, so they should see the reasons.
  // A subagent may be in a work tree of its own, which says nothing of where the session is.
  if (payload.agentId || updateSession(call, () => ({}))) startBackground(call, 'checkpoint');
  return {};
}
