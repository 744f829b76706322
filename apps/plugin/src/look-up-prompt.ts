// The bundle for a prompt that needs only to be looked up, which is most prompts that state a task.
import { recallIfIndexed } from '@issueops/lookup';
import { cachedWorkspace, type Project } from '@issueops/workspace';
import { hookDeadline } from './call';
import { formatReply, type Payload } from './protocol';

/** Null if the indexes must be updated first. */
export function lookUpPrompt(payload: Payload, project: Project): string | null {
  const workspace = cachedWorkspace(project);
  const context =
    workspace && recallIfIndexed({ ...workspace, deadline: hookDeadline() }, payload, payload.prompt ?? '');
  return context && formatReply(payload.event, { context }, []);
}
