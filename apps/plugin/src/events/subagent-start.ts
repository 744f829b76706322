import { tellSubagent } from '@issueops/workflows';
import { type Call, cachedWorkspace } from '../call';
import type { Reply } from '../protocol';

export async function subagentStart(call: Call): Promise<Reply> {
  return { context: tellSubagent(await cachedWorkspace(call)) };
}
