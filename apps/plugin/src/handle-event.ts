// The bundle for every hook but the start of a session.
import type { Project } from '@issueops/workspace';
import { afterCompaction, preCompact, subagentStart } from './events/compaction';
import { releaseFindings, takeFindings } from './events/held-findings';
import { sessionEnd } from './events/session-end';
import { postToolUse, preToolUse } from './events/tool-use';
import { userPromptSubmit } from './events/user-prompt-submit';
import { formatReply, type Payload } from './protocol';
import { type Handler, runHandler } from './run-handler';

const HANDLERS: Record<string, Handler> = {
  SessionStart: afterCompaction,
  UserPromptSubmit: userPromptSubmit,
  PreCompact: preCompact,
  SessionEnd: sessionEnd,
  SubagentStart: subagentStart,
  PreToolUse: preToolUse,
  PostToolUse: postToolUse,
  PostToolUseFailure: postToolUse,
};

export async function handleEvent(payload: Payload, project: Project | null, failure: unknown): Promise<string> {
  const { event } = payload;
  if (event.startsWith('PostToolUse')) releaseFindings(payload);
  // The check for secrets also applies outside a repository.
  if (!project && event === 'PreToolUse')
    return formatReply(event, await preToolUse({ payload, project }).catch(() => ({})), []);
  if (!project && event === 'UserPromptSubmit') return formatReply(event, { context: takeFindings(payload) }, []);
  return runHandler(HANDLERS[event], payload, project, failure);
}
