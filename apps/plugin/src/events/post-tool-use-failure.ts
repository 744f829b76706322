import { recallForError } from '@issueops/lookup';
import { type Call, workspaceFor } from '../call';
import type { Reply } from '../protocol';

export async function postToolUseFailure(call: Call): Promise<Reply> {
  const { payload } = call;
  return { context: payload.error && recallForError(await workspaceFor(call), payload, payload.error) };
}
