// The bundle for a prompt that needs only to be looked up, which is most prompts that state a task.
import { recallForPrompt } from '@issueops/lookup';
import { cachedWorkspace, type Project } from '@issueops/workspace';
import { hookDeadline } from './call';
import type { Payload } from './protocol';
import { type Handler, runHandler } from './run-handler';

export function lookUpPrompt(payload: Payload, project: Project): Promise<string> {
  const handler: Handler = (call) => {
    const workspace = cachedWorkspace(call.project);
    return {
      context: workspace && recallForPrompt({ ...workspace, deadline: hookDeadline() }, payload, payload.prompt ?? ''),
    };
  };
  return runHandler(handler, payload, project, null);
}
