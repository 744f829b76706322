import { type Call, updateSession } from '../call';
import type { Reply } from '../protocol';
import { startBackground } from '../start-background';

/** After a push or a new pull request. Teammates can now see the work, so they should see why it is as it is. */
export function postToolUse(call: Call): Reply {
  // A subagent may be in a work tree of its own, which says nothing of where the session is.
  if (call.payload.agentId || updateSession(call, () => ({}))) startBackground(call, 'checkpoint');
  return {};
}
