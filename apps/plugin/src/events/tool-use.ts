import { recallForError, recallForFile } from '@issueops/lookup';
import type { Project } from '@issueops/workspace';
import { type Call, startBackground, updateSession, workspaceFor } from '../call';
import type { Payload, Reply } from '../protocol';

/** Also runs outside a repository, since the check for secrets applies anywhere. */
export async function preToolUse({ payload, project }: { payload: Payload; project: Project | null }): Promise<Reply> {
  const { checkCommand } = await import('../check-command');
  return checkCommand(project, payload.command ?? '', payload.cwd, process.env);
}

export function postToolUse(call: Call): Reply {
  const { payload } = call;
  if (payload.file) return { context: recallForFile(workspaceFor(call), payload, payload.file) };
  // Otherwise this was a push or a new pull request. Teammates can now see the work, so they should see the reasons.
  // A subagent may be in a work tree of its own, which says nothing of where the session is.
  if (payload.agentId || updateSession(call, () => ({}))) startBackground(call, 'checkpoint');
  return {};
}

export function postToolUseFailure(call: Call): Reply {
  const { payload } = call;
  return { context: payload.error && recallForError(workspaceFor(call), payload, payload.error) };
}
