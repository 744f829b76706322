import { tellSubagent } from '@issueops/workflows';
import { type Call, cachedWorkspace } from '../call';
import type { Reply } from '../protocol';

export function subagentStart(call: Call): Reply {
  return { context: tellSubagent(cachedWorkspace(call)) };
}
