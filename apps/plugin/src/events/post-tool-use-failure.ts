import { recallForError } from '@issueops/lookup';
import type { Call } from '../call';
import type { Reply } from '../protocol';

export function postToolUseFailure({ project, payload }: Call): Reply {
  return { context: payload.error && recallForError(project, payload, payload.error) };
}
