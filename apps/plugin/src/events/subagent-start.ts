import { tellSubagent } from '@issueops/lookup';
import { cachedWorkspace, type Call } from '../call';
import type { Reply } from '../protocol';

export function subagentStart(call: Call): Reply {
  return { context: tellSubagent(cachedWorkspace(call)) };
}
